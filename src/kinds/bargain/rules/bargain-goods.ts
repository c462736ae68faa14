import { countedGoods, type Goods } from "../../../core/goods.ts";
import type { Order } from "../../../core/order.ts";
import { refuse } from "../../../core/refusal.ts";
import type { StockState } from "../../../core/stock.ts";
import type { BargainState, BargainTypes } from "../types.ts";
import { type Bargain, saveBargain, tieOf } from "./bargain.ts";

const bargainOf = (state: BargainState, order: Order): Bargain =>
  state.tables.bargains.get(tieOf(order)?.id ?? "");

/** Updates the bargain when its order expires, or is confirmed by a late payment. */
export const bargainGoods: Goods<BargainTypes> = {
  ...countedGoods,

  need(state, order): void {
    state.tables.bargains.want(tieOf(order)?.id ?? "");
  },

  follow(state, order, _portion, from, to) {
    const change = changeOfBargain(order, from, to);
    return {
      order,
      changes: change ? saveBargain(state, { ...bargainOf(state, order), ...change }) : [],
    };
  },

  refusePayment: (order) =>
    tieOf(order)?.stage === "reserved"
      ? refuse("wrong_state", "This order only reserves stock for a bargain, and has no price yet.")
      : undefined,

  refuseRevival: (state, order) =>
    tieOf(order)?.stage === "bought" && bargainOf(state, order).orderNo !== null
      ? refuse("limit_reached", "The bargain has since led to another order.")
      : undefined,
};

function changeOfBargain(
  order: Order,
  from: StockState,
  to: StockState | null,
): Partial<Bargain> | undefined {
  const stage = tieOf(order)?.stage;
  const hasLapsed = from === "held" && to === "available";
  if (stage === "reserved" && hasLapsed) return { status: "expired" };
  if (stage !== "bought") return undefined;
  // An early purchase that is not paid for must not waste the friends' help.
  if (hasLapsed) return { status: "open", orderNo: null };
  return from === "available" && to === "sold"
    ? { status: "bought", orderNo: order.no }
    : undefined;
}
