import type { Instant } from "../campaign.ts";
import type { Change } from "../change.ts";
import { lanes } from "../job.ts";
import type { Order } from "../order.ts";
import type { State } from "../rule.ts";
import type { Payment } from "./payment.ts";

/** Polls come quickly at first, and ever more rarely. */
export function pollDelayMs(ageMs: number): number {
  return Math.round(Math.min(Math.max(ageMs / 2, 5000), 3_600_000));
}

/** A job about one of an order's payments or refunds. */
export function jobAbout(
  lane: string,
  about: { id: string; orderNo: string },
  dueAt: Instant,
): Change {
  return { type: "job", job: { lane, subject: about.orderNo, payload: { id: about.id }, dueAt } };
}

export function openPayments(state: State, order: Order, exceptId?: string): Payment[] {
  return state.payments
    .all(order.no)
    .filter(({ id, status }) => status === "open" && id !== exceptId);
}

/** Asks for a held order's open payments to be closed, unless its grace period has already done so. */
export function closeOpenPayments(state: State, order: Order, exceptId?: string): Change[] {
  if (isInGrace(order)) return [];
  return openPayments(state, order, exceptId).map((payment) =>
    jobAbout(lanes.close(payment.provider), payment, state.now),
  );
}

export function isInGrace({ dueAt, holdUntil }: Order): boolean {
  return dueAt !== null && holdUntil !== null && dueAt > holdUntil;
}
