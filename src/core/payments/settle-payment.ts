import type { Change } from "../change.ts";
import { type Order, transitions } from "../order.ts";
import { isRefusal, refuse } from "../refusal.ts";
import type { State } from "../rule.ts";
import { needRevival, takeMoney } from "../rules/confirm-order.ts";
import { moveOrder, orderRule } from "../rules/move-order.ts";
import type { Capture, Payment } from "./payment.ts";
import { isInGrace, openPayments } from "./payment-jobs.ts";
import { refundReasonOf } from "./refund.ts";
import { needPayments } from "./start-payment.ts";
import { startRefund } from "./start-refund.ts";

const noSuchPayment = refuse("not_found", "There is no such payment.");

/** Records a paid payment, and in the same commit either confirms the order or starts a refund. */
export const capturePayment = orderRule<
  { readonly id: string; readonly capture: Capture },
  Payment
>({
  need(state, order): void {
    needPayments(state, order);
    state.refunds.want(order.no);
    needRevival(state, order);
  },

  decide(state, order, { id, capture }) {
    const before = state.payments.one(order.no, id);
    if (!before) return noSuchPayment;
    if (before.status === "paid") return { changes: [], result: before };
    const paid: Payment = { ...before, status: "paid", capture, paidAt: state.now };
    const decision = takeMoney(state, order, { ...capture, by: "shopper", paymentId: id });
    if (!isRefusal(decision)) {
      const payment = { ...paid, isApplied: true };
      return { changes: [{ type: "payment", payment }, ...decision.changes], result: payment };
    }
    const refund = startRefund(state, order, paid, {
      ...capture,
      reason: refundReasonOf(decision),
      lines: [],
      reference: null,
      request: null,
    });
    return {
      changes: [
        { type: "order", order: refund.order },
        ...refund.changes,
        ...endGrace(state, refund.order, id),
      ],
      result: paid,
    };
  },
});

interface End {
  readonly id: string;
  readonly status: "closed" | "abandoned";
  /** Do nothing if the payment has started since the caller read it, as no provider was asked. */
  readonly ifUnstarted?: boolean;
}

/** A payment has ended unpaid. The order expires only if its grace period was waiting for this one. */
export const endPayment = orderRule<End, Payment>({
  need: needPayments,
  decide(state, order, { id, status, ifUnstarted }) {
    const before = state.payments.one(order.no, id);
    if (!before) return noSuchPayment;
    const isStale = ["paid", "closed", status].includes(before.status);
    if (isStale || (ifUnstarted && before.nextStep)) return { changes: [], result: before };
    const payment = { ...before, status };
    return {
      changes: [{ type: "payment", payment }, ...endGrace(state, order, id)],
      result: payment,
    };
  },
});

function endGrace(state: State, order: Order, endedId: string): readonly Change[] {
  if (!isInGrace(order) || openPayments(state, order, endedId).length > 0) return [];
  const decision = moveOrder(state, order, { action: transitions.expire, by: "system" });
  return isRefusal(decision) ? [] : decision.changes;
}
