import type { Change } from "../change.ts";
import { needItemsAndLimits, refuseOverLimit } from "../limits.ts";
import { refuseBeyondSale } from "../on-sale.ts";
import { type Actor, type Order, stockStateOf, transitions, withNotice } from "../order.ts";
import { pairKey } from "../pair-key.ts";
import { withRefundReason } from "../payments/refund.ts";
import { isRefusal, type Refusal, refuse } from "../refusal.ts";
import type { Acceptance, State } from "../rule.ts";
import { mergeLines, refuseShortStock } from "../stock.ts";
import { moveOrder, orderRule, refuseWrongState } from "./move-order.ts";

/**
 * The caller has taken money. A refusal tells it to give the money back, so a reference's first
 * outcome is final: were a repeat to succeed, the shopper would have both the goods and the money.
 */
export const confirmOrder = orderRule<{ readonly reference: string; readonly amount: number }>({
  need(state, order, { reference }): void {
    state.confirmations.want(pairKey(order.no, reference));
    needRevival(state, order);
  },

  decide(state, order, { reference, amount }) {
    const earlier = state.confirmations.find(pairKey(order.no, reference));
    if (earlier) return earlier.refusal ?? { changes: [], result: order };
    const decision = takeMoney(state, order, { amount, currency: order.currency, by: "operator" });
    const record = (refusal: Refusal | null): Change => ({
      type: "confirmation",
      confirmation: { orderNo: order.no, reference, amount, at: state.now, refusal },
    });
    return isRefusal(decision)
      ? { changes: [record(decision)], refusal: decision }
      : { changes: [...decision.changes, record(null)], result: decision.result };
  },
});

/** Loads what reviving an expired order needs, since it may expire earlier in the same batch. */
export function needRevival(state: State, order: Order): void {
  needItemsAndLimits(state, order.userId, order.lines);
  state.goods.needRevival(state, order);
}

interface Money {
  readonly amount: number;
  readonly currency: string;
  readonly by: Actor;
  readonly paymentId?: string;
  /** For an order that was placed outside the limits per person. */
  readonly isUnlimited?: boolean;
}

/** Confirms the order for this money, or says why the money must go back. */
export function takeMoney(state: State, order: Order, money: Money): Acceptance<Order> | Refusal {
  return (
    refuseWrongState(order, transitions.confirm) ??
    refuseCancelledCampaign(state) ??
    refuseCancelledByOperator(order) ??
    state.goods.refusePayment?.(order, state) ??
    refuseWrongAmount(order, money) ??
    refuseRevival(state, order, money) ??
    moveOrder(state, withNotice(order, { type: "confirmed", at: state.now }), {
      action: transitions.confirm,
      by: money.by,
      settledPaymentId: money.paymentId,
    })
  );
}

export function refuseCancelledCampaign({ campaign }: State): Refusal | undefined {
  return campaign.cancelledAt === null
    ? undefined
    : refuse("closed", "The campaign was cancelled.");
}

/** A payment revives an order that the shopper cancelled, but not one that an operator cancelled. */
function refuseCancelledByOperator({ status, history }: Order): Refusal | undefined {
  return status === "cancelled" && history.at(-1)?.by === "operator"
    ? withRefundReason(refuse("wrong_state", "An operator cancelled the order."), "order_cancelled")
    : undefined;
}

function refuseWrongAmount(order: Order, { amount, currency }: Money): Refusal | undefined {
  return amount === order.amount && currency === order.currency
    ? undefined
    : refuse("wrong_amount", `The amount is ${amount}, but the order is for ${order.amount}.`);
}

/** A late payment confirms the order only if stock and limits still allow it, even after closing. */
function refuseRevival(state: State, order: Order, { isUnlimited }: Money): Refusal | undefined {
  if (stockStateOf[order.status] !== "available") return undefined;
  const lines = mergeLines(order.lines);
  return (
    (isUnlimited ? undefined : refuseOverLimit(state, order.userId, lines)) ??
    state.goods.refuseRevival(state, order) ??
    (order.isInRound
      ? refuseBeyondSale(state, lines)
      : refuseShortStock(lines, (item) => state.items.get(item)))
  );
}
