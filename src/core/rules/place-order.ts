import { type Campaign, refuseUnlessOpen } from "../campaign.ts";
import { needItemsAndLimits, refuseOverLimit } from "../limits.ts";
import { refuseBeyondSale } from "../on-sale.ts";
import type { Order } from "../order.ts";
import { refuseDestination } from "../pricing/shipping.ts";
import { type Refusal, refuseField } from "../refusal.ts";
import type { Acceptance, CrowdRule, State } from "../rule.ts";
import { saleTermsOf } from "../sale-terms.ts";
import { mergeByPrice, mergeLines, refuseNamedUnits } from "../stock.ts";
import { needWait, refuseWhileWaiting } from "../unpaid-holds.ts";
import {
  needRequest,
  newOrder,
  type OrderTerms,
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
    return (
      refuseUnlessOpen(state.campaign, state.now) ??
      refuseBuyer(state, input) ??
      refuseWhileWaiting(state, input.userId) ??
      takeUnits(state, input)
    );
  },
};

/** Why this person cannot have these lines, whatever the hours and the stock. */
export function refuseBuyer(state: State, input: PlaceOrder): Refusal | undefined {
  return (
    refuseMisfit(state.campaign, input) ??
    refuseUnknownItem(state, input.lines) ??
    refuseOverLimit(state, input.userId, mergeLines(input.lines))
  );
}

export function takeUnits(
  state: State,
  input: PlaceOrder,
  terms?: Omit<OrderTerms, "lines">,
): Acceptance<Order> | Refusal {
  return (
    refuseBeyondSale(state, mergeLines(input.lines)) ??
    newOrder(state, input, { lines: mergeByPrice(input.lines), ...terms })
  );
}

function refuseMisfit(campaign: Campaign, input: PlaceOrder): Refusal | undefined {
  return saleTermsOf(campaign).requiresAddress === true && input.address === null
    ? refuseField("address", "is required by this sale")
    : (refuseNamedUnits(input.lines) ?? refuseDestination(campaign.shipping, input.address));
}
