import type { Answer } from "rushgate/client";

export type Takings = Answer<"getTakings">;

/** Whether no cancellation is under way. A failed refund waits for an operator, not for time. */
export function isSettled({ cancellation, refunds }: Takings): boolean {
  return !cancellation || cancellation.ordersLeft + refunds.pending.count === 0;
}
