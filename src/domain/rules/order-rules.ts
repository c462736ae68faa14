import type { Actor, Order } from "../order.ts";
import { refuse } from "../refusal.ts";
import type { Decision, Rule, State } from "../rule.ts";
import { moveOrder, needOrder, noSuchOrder } from "./move-order.ts";

function orderRule<Input extends object>(
  decide: (state: State, order: Order, input: Input) => Decision<Order>,
): Rule<Input & { readonly no: string }, Order> {
  return {
    need: needOrder,
    decide(state, input) {
      const order = state.orders.find(input.no);
      return order ? decide(state, order, input) : noSuchOrder;
    },
  };
}

export const cancelOrder = orderRule<{ readonly by: Actor }>((state, order, { by }) =>
  moveOrder(state, order, { action: "cancel", by }),
);

/** Whoever found the hold due did so without the lock, so the time is checked again here. */
export const expireOrder = orderRule<object>((state, order) =>
  order.holdUntil !== null && order.holdUntil > state.now
    ? refuse("wrong_state", "The hold has not ended yet.")
    : moveOrder(state, order, { action: "expire", by: "system" }),
);

export const fulfilOrder = orderRule<{ readonly trackingNumber: string | null }>(
  (state, order, { trackingNumber }) =>
    moveOrder(state, { ...order, trackingNumber }, { action: "fulfil", by: "operator" }),
);

export const refundOrder = orderRule<{ readonly restock: boolean }>((state, order, { restock }) =>
  moveOrder(state, order, { action: "refund", by: "operator", writeOff: !restock }),
);
