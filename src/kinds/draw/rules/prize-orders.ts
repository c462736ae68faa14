import { isHoldOver } from "../../../core/holds.ts";
import { keptContactOf, needKeptContact } from "../../../core/kept-contacts.ts";
import {
  type Address,
  type KeyedRequest,
  type Order,
  transitions,
  withNotice,
} from "../../../core/order.ts";
import { refundOrder as refundAnyOrder } from "../../../core/payments/refund-order.ts";
import { refuse, refuseField } from "../../../core/refusal.ts";
import type { Rule, RuleLike } from "../../../core/rule.ts";
import { moveOrder, orderRule, saveOrder } from "../../../core/rules/move-order.ts";
import { needRequest, recallOrder } from "../../../core/rules/new-order.ts";
import { refuseShortStock } from "../../../core/stock.ts";
import type { DrawTypes } from "../types.ts";
import { award } from "./award.ts";
import { awardOf, prizeOf } from "./prize.ts";
import { refuseReleasedCodes } from "./release-codes.ts";

/** The address can be corrected until the prize is sent. */
export const claimPrize = orderRule<{ readonly address: Address }, Order, DrawTypes>({
  decide(state, order, { address }) {
    if (awardOf(order)?.delivery !== "goods")
      return refuse("wrong_state", "This prize needs no address.");
    if (order.status === "confirmed") return saveOrder({ ...order, address });
    if (order.status !== "held")
      return refuse("wrong_state", `Cannot give an address for a prize that is ${order.status}.`);
    if (isHoldOver(order, state.now))
      return refuse("wrong_state", "The time to claim this prize is over.");
    const claimed = withNotice({ ...order, address }, { type: "confirmed", at: state.now });
    return moveOrder(state, claimed, { action: transitions.confirm, by: "shopper" });
  },
});

/** An operator gives a prize as compensation. It comes from the stock, and is counted publicly. */
export const givePrize: Rule<KeyedRequest & { readonly item: string }, Order, DrawTypes> = {
  need(state, input): void {
    needRequest(state, input);
    needKeptContact(state, input.userId);
    state.items.want(input.item);
  },
  decide(state, input) {
    const item = state.items.find(input.item);
    if (!item) return refuseField("item", `names no prize here: ${JSON.stringify(input.item)}`);
    if (state.campaign.status === "draft") return refuse("wrong_state", "Publish the draw first.");
    return (
      recallOrder(state, input) ??
      refuseReleasedCodes(item) ??
      refuseShortStock([{ item: item.key, quantity: 1 }], () => item) ??
      award(
        state,
        item,
        { ...input, contact: keptContactOf(state, input.userId) },
        { isGift: true, maskedName: null },
        { given: prizeOf(item).given + 1 },
      )
    );
  },
};

/** Takes a prize back. A code has been seen, so it never returns to the pool. */
export const refundOrder: RuleLike<typeof refundAnyOrder, DrawTypes> = {
  need: refundAnyOrder.need,
  decide(state, input) {
    const order = state.orders.find(input.no);
    if (!order || !awardOf(order)?.code) return refundAnyOrder.decide(state, input);
    return input.restock
      ? refuseField("restock", "cannot be true for a code, which its winner has seen")
      : refundAnyOrder.decide(state, { ...input, restock: false });
  },
};
