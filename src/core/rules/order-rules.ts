import { graceMs, isHoldOver } from "../holds.ts";
import { type Actor, transitions, withNotice } from "../order.ts";
import { closeOpenPayments } from "../payments/payment-jobs.ts";
import { refuse } from "../refusal.ts";
import { withChanges } from "../rule.ts";
import { moveOrder, orderRule, saveOrder } from "./move-order.ts";

export const cancelOrder = orderRule<{ readonly by: Actor }>({
  decide: (state, order, { by }) => moveOrder(state, order, { action: transitions.cancel, by }),
});

/** Takes a hold a step towards its end: a reminder, a wait for open payments, and expiry. */
export const wakeOrder = orderRule<object>({
  decide(state, order) {
    const { now } = state;
    // The order was found due without the lock, so it may have changed since.
    if (order.dueAt === null || order.dueAt > now) {
      return refuse("wrong_state", "The order is not due.");
    }
    if (!isHoldOver(order, now)) {
      return saveOrder({
        ...withNotice(order, { type: "hold_ending", at: now }),
        dueAt: order.holdUntil,
      });
    }
    const closing = closeOpenPayments(state, order);
    if (closing.length === 0)
      return moveOrder(state, order, { action: transitions.expire, by: "system" });
    return withChanges(saveOrder({ ...order, dueAt: now + graceMs }), closing);
  },
});
