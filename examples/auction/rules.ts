import type Type from "typebox";
import type { Static } from "typebox";
import { type Campaign, type Instant, refuseUnlessOpen } from "../../src/core/campaign.ts";
import type { Item } from "../../src/core/item.ts";
import type { Journal } from "../../src/core/journal.ts";
import { needItemsAndLimits, refuseOverLimit } from "../../src/core/limits.ts";
import type { KeyedRequest } from "../../src/core/order.ts";
import { defineRefusals, isRefusal } from "../../src/core/refusal.ts";
import type { CrowdRule } from "../../src/core/rule.ts";
import { newOrder, orderAccess, refuseUnknownItem } from "../../src/core/rules/new-order.ts";
import { type Line, refuseShortStock } from "../../src/core/stock.ts";
import type { auctionRules, lotFields } from "./schemas.ts";

/** The record of one sale: what the price had fallen to. */
export interface Strike extends KeyedRequest {
  readonly campaignId: string;
  readonly position: number;
  readonly item: string;
  readonly price: number;
  readonly orderNo: string;
  readonly at: Instant;
}

export interface AuctionTypes {
  readonly rules: Static<Type.TObject<typeof auctionRules>>;
  readonly details: object;
  readonly item: Static<Type.TObject<typeof lotFields>>;
  readonly order: object;
  readonly tables: { readonly strikes: Journal<Strike> };
}

/** It falls from the item's price, each whole second after the opening, down to the reserve. */
function priceAt(auction: Campaign<AuctionTypes>, lot: Item<AuctionTypes>, now: Instant): number {
  const seconds = Math.floor((now - (auction.opensAt ?? auction.createdAt)) / 1000);
  const fallen = lot.price - Math.max(seconds, 0) * (auction.rules.dropPerSecond ?? 0);
  return Math.max(fallen, Math.min(lot.details.reservePrice ?? 0, lot.price));
}

interface StrikeRequest extends KeyedRequest {
  readonly item: string;
  /** The most that the bidder will pay. */
  readonly maxPrice?: number | undefined;
}

declare module "../../src/core/refusal.ts" {
  interface RefusalCodes {
    price_too_high: true;
  }
}

export const refusals = defineRefusals({
  price_too_high: { caseOf: "wrong_amount", detail: "The price has not fallen that far yet." },
});

const oneOf = ({ item }: StrikeRequest): Line[] => [{ item, quantity: 1 }];

/** Buys one unit at the present price, as an ordinary held order. */
export const strike: CrowdRule<StrikeRequest, Strike, AuctionTypes> = {
  access: orderAccess,
  stockNeeded: (_auction, request) => oneOf(request),

  need(state, request): void {
    state.tables.strikes.need(request);
    needItemsAndLimits(state, request.userId, oneOf(request));
  },

  recall: (state, request) => state.tables.strikes.recall(request),

  decide(state, request) {
    const { campaign, items, tables, now } = state;
    const lines = oneOf(request);
    const refusal =
      refuseUnlessOpen(campaign, now) ??
      refuseUnknownItem(state, lines) ??
      refuseOverLimit(state, request.userId, lines) ??
      refuseShortStock(lines, (key) => items.get(key));
    if (refusal) return refusal;

    const price = priceAt(campaign, items.get(request.item), now);
    if (price > (request.maxPrice ?? price)) return refusals.price_too_high;
    const held = newOrder(state, request, { lines, unitPrice: price });
    if (isRefusal(held)) return held;
    const row = {
      ...request,
      campaignId: campaign.id,
      position: campaign.version + 1,
      price,
      orderNo: held.result.no,
      at: now,
    };
    return { changes: [tables.strikes.save(row), ...held.changes], result: row };
  },
};
