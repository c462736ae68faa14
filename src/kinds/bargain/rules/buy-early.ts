import { keptContactOf } from "../../../core/kept-contacts.ts";
import type { Order } from "../../../core/order.ts";
import { isRefusal, refuse } from "../../../core/refusal.ts";
import { type Rule, withChanges } from "../../../core/rule.ts";
import { needWait, refuseWhileWaiting } from "../../../core/unpaid-holds.ts";
import type { BargainTypes } from "../types.ts";
import { saveBargain } from "./bargain.ts";
import { needBargain, noSuchBargain, orderAtPrice, refuseUnlessLive } from "./bargain-order.ts";
import { bargainTermsOf } from "./terms.ts";

/** A bargain that already has an order to pay answers that, so a repeat needs no key. */
export const buyEarly: Rule<{ readonly id: string; readonly userId: string }, Order, BargainTypes> =
  {
    need(state, { id, userId }): void {
      needWait(state, userId);
      needBargain(state, id);
    },

    decide(state, { id, userId }) {
      const bargain = state.tables.bargains.find(id);
      if (bargain?.userId !== userId) return noSuchBargain;
      const { status, orderNo } = bargain;
      if (orderNo !== null && (status === "won" || status === "bought"))
        return { changes: [], result: state.orders.get(orderNo) };
      if (!bargainTermsOf(state.campaign).buyEarly)
        return refuse("wrong_state", "This offer can be bought only at its floor price.");
      const held =
        refuseUnlessLive(state, bargain) ??
        refuseWhileWaiting(state, userId) ??
        orderAtPrice(
          state,
          bargain,
          "bought",
          state.campaign.holdSeconds,
          keptContactOf(state, userId),
        );
      if (isRefusal(held)) return held;
      return withChanges(
        held,
        saveBargain(state, { ...bargain, status: "bought", orderNo: held.result.no }),
      );
    },
  };
