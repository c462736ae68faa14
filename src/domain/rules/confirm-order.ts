import { pairKey } from "../campaign-state.ts";
import type { Change } from "../change.ts";
import { needItemsAndLimits, refuseOverLimit } from "../limits.ts";
import { type Order, pileOf } from "../order.ts";
import { isRefusal, type Refusal, refuse } from "../refusal.ts";
import type { Rule, State } from "../rule.ts";
import { refuseShortStock } from "../stock.ts";
import { moveOrder, noSuchOrder, refuseWrongState } from "./move-order.ts";

interface ConfirmOrder {
  readonly no: string;
  readonly reference: string;
  readonly amount: number;
}

/**
 * The caller has taken money. A refusal tells it to give the money back, so a reference's first
 * outcome is final: were a repeat to succeed, the shopper would have both the goods and the money.
 */
export const confirmOrder: Rule<ConfirmOrder, Order> = {
  need(state, { no, reference }): void {
    state.confirmations.want(pairKey(no, reference));
    const order = state.orders.want(no);
    if (order) needItemsAndLimits(state, order.userId, order.lines);
  },

  decide(state, { no, reference, amount }) {
    const order = state.orders.find(no);
    if (!order) return noSuchOrder;
    const earlier = state.confirmations.find(pairKey(no, reference));
    if (earlier) return earlier.refusal ?? { changes: [], result: order };

    const decision =
      refuseWrongState(order, "confirm") ??
      refuseWrongAmount(order, amount) ??
      refuseRevival(state, order) ??
      moveOrder(state, order, { action: "confirm", by: "operator" });

    const record = (refusal: Refusal | null): Change => ({
      type: "confirmation",
      confirmation: { orderNo: no, reference, amount, at: state.now, refusal },
    });
    return isRefusal(decision)
      ? { changes: [record(decision)], refusal: decision }
      : { changes: [...decision.changes, record(null)], result: decision.result };
  },
};

function refuseWrongAmount(order: Order, amount: number): Refusal | undefined {
  return amount === order.amount
    ? undefined
    : refuse("wrong_amount", `The amount is ${amount}, but the order is for ${order.amount}.`);
}

/** An order whose hold has ended must win its stock again. Opening hours do not matter. */
function refuseRevival(state: State, order: Order): Refusal | undefined {
  if (pileOf[order.status] !== "available") return undefined;
  return (
    refuseOverLimit(state, order.userId, order.lines) ??
    refuseShortStock(order.lines, (item) => state.items.get(item))
  );
}
