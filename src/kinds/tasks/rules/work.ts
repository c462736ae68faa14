import type { Instant } from "../../../core/campaign.ts";
import type { Order, OrderStatus } from "../../../core/order.ts";
import type { BoardTypes } from "../types.ts";

export interface Submission {
  readonly at: Instant;
  readonly note: string | null;
  readonly picture: string | null;
  /** Why it was sent back, if it was. */
  readonly rejection: string | null;
}

export const ways = ["grab", "bid", "assigned"] as const;

/** Where a request came from, as its sender says. */
export interface Origin {
  readonly channel?: string | undefined;
  readonly device?: string | undefined;
  readonly name?: string | undefined;
}

/** What a task's order has besides an order's fields. */
export interface Work extends Origin {
  readonly way: (typeof ways)[number];
  /** Set by accepting. */
  readonly deadline: Instant | null;
  /** Set while the dispatcher is being shown that it has no deadline and is long unsubmitted. */
  readonly staleSince?: Instant | undefined;
  /** When the dispatcher last changed what the worker is shown of the task. */
  readonly taskChangedAt?: Instant;
  readonly submissions: readonly Submission[];
  /** Why the dispatcher took it away, if they said. */
  readonly releaseReason?: string | undefined;
  /** The idempotency keys under which it was given more time. */
  readonly extensions?: readonly ExtensionKey[];
}

export interface ExtensionKey {
  readonly id: string;
  /** A digest of the request, to detect a key that is reused for another one. */
  readonly digest: string;
}

export const unfinishedStatuses: readonly OrderStatus[] = ["held", "confirmed", "submitted"];

export const reviewPrefix = "review:";
export const stalePrefix = "stale:";

export function workOf({ details }: Order<BoardTypes>): Work | undefined {
  return details?.work;
}

export function withWork(order: Order, change: Partial<Work>): Order<BoardTypes> {
  const work = workOf(order);
  return { ...order, details: { ...order.details, work: work && { ...work, ...change } } };
}

export function taskKeyOf({ lines }: Order): string {
  return lines[0]?.item ?? "";
}

export function earliestDeadline(
  deadline: Instant | null,
  workSeconds: number | null,
  acceptedAt: Instant,
): Instant | null {
  if (workSeconds === null) return deadline;
  return Math.min(deadline ?? Number.POSITIVE_INFINITY, acceptedAt + workSeconds * 1000);
}
