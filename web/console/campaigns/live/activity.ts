import type { Answer } from "rushgate/client";

export type Second = Answer<"getActivity">["seconds"][number];

export interface Summary {
  /** Averaged over the last few seconds, since a single one jumps about too much to read. */
  readonly ordersPerSecond: number;
  readonly peak: number;
  readonly orders: number;
  readonly refused: number;
  /** The commonest first. */
  readonly reasons: readonly { readonly code: string; readonly times: number }[];
}

export const averagedSeconds = 5;

const sum = (numbers: readonly number[]): number => numbers.reduce((a, b) => a + b, 0);

export function refusedIn({ refusals }: Second): number {
  return sum(Object.values(refusals).map((times) => times ?? 0));
}

export function summarise(seconds: readonly Second[]): Summary {
  const orders = seconds.map((second) => second.orders);
  const byCode = new Map<string, number>();
  for (const [code, times = 0] of seconds.flatMap(({ refusals }) => Object.entries(refusals))) {
    byCode.set(code, (byCode.get(code) ?? 0) + times);
  }
  return {
    ordersPerSecond: sum(orders.slice(-averagedSeconds)) / averagedSeconds,
    peak: Math.max(0, ...orders),
    orders: sum(orders),
    refused: sum([...byCode.values()]),
    reasons: Array.from(byCode, ([code, times]) => ({ code, times })).sort(
      (a, b) => b.times - a.times,
    ),
  };
}
