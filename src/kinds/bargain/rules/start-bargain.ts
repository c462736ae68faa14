import { refuseUnlessOpen } from "../../../core/campaign.ts";
import { CounterSet } from "../../../core/counters.ts";
import type { ContactRequest } from "../../../core/kept-contacts.ts";
import { exceeds, needItemsAndLimits } from "../../../core/limits.ts";
import type { Address } from "../../../core/order.ts";
import { refuseDestination } from "../../../core/pricing/shipping.ts";
import { isRefusal, refuse, refuseField } from "../../../core/refusal.ts";
import type { CrowdRule } from "../../../core/rule.ts";
import { maskName } from "../../../core/text.ts";
import { needWait, refuseWhileWaiting } from "../../../core/unpaid-holds.ts";
import type { BargainTypes } from "../types.ts";
import { type Bargain, endOf, newBargainId, saveBargain } from "./bargain.ts";
import { oneOf, orderAtPrice, refuseUnlessObtainable } from "./bargain-order.ts";
import { bargainTermsOf, cutTermsOf } from "./terms.ts";

interface StartBargain extends ContactRequest {
  readonly item: string;
  readonly address: Address | null;
  readonly name?: string | undefined;
}

export const starters = new CounterSet("starter:", { started: 0 });

export const startBargain: CrowdRule<StartBargain, Bargain, BargainTypes> = {
  access: { action: "start", pass: "spent", silentBlock: "all_held" },
  stockNeeded: (_campaign, { item }) => oneOf(item),

  need(state, input): void {
    state.tables.bargains.need(input);
    needWait(state, input.userId);
    starters.need(state, input.userId);
    needItemsAndLimits(state, input.userId, oneOf(input.item));
  },

  recall: (state, input) => state.tables.bargains.recall(input),

  decide(state, { userId, key, digest, address, name, contact, ...input }) {
    const { campaign, now } = state;
    const terms = bargainTermsOf(campaign);
    const shut = refuseUnlessOpen(campaign, now);
    if (shut) return shut;
    const item = state.items.find(input.item);
    if (!item) return refuseField("item", `names no item here: ${JSON.stringify(input.item)}`);
    if (terms.requiresAddress && address === null)
      return refuseField("address", "is required by this offer");
    const started = starters.read(state, userId).started + 1;
    if (exceeds(started, terms.bargainsPerUser))
      return refuse("limit_reached", "You have started as many bargains as one person may.");
    const refusal =
      refuseDestination(campaign.shipping, address) ??
      refuseWhileWaiting(state, userId) ??
      refuseUnlessObtainable(state, { userId, item: item.key });
    if (refusal) return refusal;

    const opened: Bargain = {
      ...cutTermsOf(item, terms),
      id: newBargainId(campaign.id, state.random),
      campaignId: campaign.id,
      position: campaign.version + 1,
      userId,
      key,
      digest,
      item: item.key,
      maskedName: maskName(name),
      address,
      price: item.price,
      cutsMade: 0,
      status: "open",
      expiresAt: now + terms.lifetimeSeconds * 1000,
      orderNo: null,
      createdAt: now,
    };
    const reservation = terms.reserveStock
      ? orderAtPrice(state, opened, "reserved", (endOf(opened, campaign) - now) / 1000, contact)
      : undefined;
    if (reservation && isRefusal(reservation)) return reservation;
    const bargain = { ...opened, orderNo: reservation?.result.no ?? null };
    return {
      changes: [
        ...saveBargain(state, bargain),
        ...(reservation?.changes ?? []),
        starters.save(userId, { started }),
      ],
      result: bargain,
    };
  },
};
