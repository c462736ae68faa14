import { type Campaign, refuseUnlessOpen } from "../campaign.ts";
import { needItemsAndLimits, refuseOverLimit } from "../limits.ts";
import { refuseBeyondSale } from "../on-sale.ts";
import type { Order } from "../order.ts";
import { refuseDestination } from "../pricing/shipping.ts";
import { type Refusal, refuseField } from "../refusal.ts";
import type { CrowdRule } from "../rule.ts";
import { saleTermsOf } from "../sale-terms.ts";
import { mergeByPrice, mergeLines, refuseNamedUnits } from "../stock.ts";
import { needWait, refuseWhileWaiting } from "../unpaid-holds.ts";
import {
  needRequest,
  newOrder,
  orderAccess,
  type PlaceOrder,
  recallOrder,
  refuseUnknownItem,
} from "./new-order.ts";

export const placeOrder: CrowdRule<PlaceOrder, Order> = {
  access: orderAccess,
  stockNeeded: (campaign, input) => (refuseMisfit(campaign, input) ? [] : mergeLines(input.lines)),

  need(state, input): void {
    needRequest(state, input);
    needWait(state, input.userId);
    needItemsAndLimits(state, input.userId, input.lines);
  },

  recall: recallOrder,

  decide(state, input) {
    const lines = mergeLines(input.lines);
    return (
      refuseUnlessOpen(state.campaign, state.now) ??
      refuseMisfit(state.campaign, input) ??
      refuseUnknownItem(state, input.lines) ??
      refuseOverLimit(state, input.userId, lines) ??
      refuseWhileWaiting(state, input.userId) ??
      refuseBeyondSale(state, lines) ??
      newOrder(state, input, { lines: mergeByPrice(input.lines) })
    );
  },
};

function refuseMisfit(campaign: Campaign, input: PlaceOrder): Refusal | undefined {
  return saleTermsOf(campaign).requiresAddress === true && input.address === null
    ? refuseField("address", "is required by this sale")
    : (refuseNamedUnits(input.lines) ?? refuseDestination(campaign.shipping, input.address));
}
