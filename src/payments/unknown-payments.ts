import { type Refusal, refuse } from "../core/refusal.ts";
import { announceUnknownPayment } from "../notify/webhooks/events.ts";
import { logOperatorActions, type OperatorAction } from "../store/operator-log.ts";
import { addJobs } from "../store/outbox.ts";
import type { Store } from "../store/store.ts";
import {
  type Arrival,
  addUnknownPayment,
  lockUnknownPayment,
  type UnknownPayment,
  updateUnknownPayment,
} from "../store/unknown-payments.ts";

/**
 * Records the money for an operator, and returns whether it is new. It is not refunded automatically,
 * because the order that it paid for may have been delivered.
 */
export function recordUnknownPayment(store: Store, arrival: Arrival): Promise<boolean> {
  return store.sideTransaction(async (session) => {
    const now = await session.now();
    const added = await addUnknownPayment(session, arrival, now);
    if (added) await addJobs(session, now, await announceUnknownPayment(session, added));
    return added !== undefined;
  });
}

export function settleUnknownPayment(
  store: Store,
  id: string,
  note: string | null,
  operatorAction: OperatorAction,
): Promise<UnknownPayment | Refusal> {
  return store.sideTransaction(async (session) => {
    const payment = await lockUnknownPayment(session, id);
    if (!payment) return refuse("not_found", "There is no such unknown payment.");
    if (payment.status === "settled") return refuse("wrong_state", "It is already settled.");
    const now = await session.now();
    const settled: UnknownPayment = { ...payment, status: "settled", note, settledAt: now };
    await updateUnknownPayment(session, settled);
    await logOperatorActions(session, now, [operatorAction]);
    return settled;
  });
}
