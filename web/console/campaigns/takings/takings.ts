import type { Answer } from "rushgate/client";

export type Takings = Answer<"getTakings">;

/** Whether no cancellation is under way. A failed refund waits for an operator, not for time. */
export function isSettled({ cancellation, refunds }: Takings): boolean {
  return !cancellation || cancellation.ordersLeft + refunds.pending.count === 0;
}

type Total = readonly [
  name: "captured" | "returned" | "owed" | "net",
  amount: number,
  count: number,
];

/** All of a campaign's money, whether Rushgate or the shop took it. */
export function totalsOf({ captured, confirmedByHand, refunds }: Takings): Total[] {
  const { pending, failed, succeeded, manual } = refunds;
  const taken = captured.amount + confirmedByHand.amount;
  const returned = succeeded.amount + manual.amount;
  const owed = pending.amount + failed.amount;
  return [
    ["captured", taken, captured.count + confirmedByHand.count],
    ["returned", returned, succeeded.count + manual.count],
    ["owed", owed, pending.count + failed.count],
    ["net", taken - returned - owed, 0],
  ];
}
