import type { Campaign, OrderRequest } from "rushgate/client";
import { reactive, watch } from "vue";
import { client } from "../app/client.ts";
import { forget, recall, remember } from "../app/tab-memory.ts";
import { checkedKeyOf } from "../codes/promo-code.ts";
import { isDelivered, type TypedAddress, toAddress } from "./address.ts";
import { type Line, priceLines, toRequestLines } from "./selection.ts";

/** An order in the making. */
export interface Draft {
  lines: Line[];
  wantsDelivery: boolean;
  address: TypedAddress;
  note: string;
}

const keyOf = (campaignId: string): string => `draft:${campaignId}`;
export const shownKeyOf = (campaignId: string): string => `shown:${campaignId}`;

function firstDraft({ id, items }: Campaign): Draft {
  const first = items.find(({ available }) => available > 0) ?? items.find(({ held }) => held > 0);
  const usual = first ?? items[0];
  // Nobody should order a size that they did not pick.
  const item = usual?.product ? undefined : usual?.key;
  // In a new tab, an order that is still in line is all that is left of the draft.
  const sent = client.unansweredOrder(id);
  return {
    lines:
      (sent?.lines as Line[] | undefined) ?? (item === undefined ? [] : [{ item, quantity: 1 }]),
    wantsDelivery: sent?.address !== undefined,
    address: sent?.address ?? {},
    note: sent?.note ?? "",
  };
}

/** A campaign's draft, of whatever shape its kind has. It is kept until the order is placed. */
export function useKeptDraft<Shape extends object>(campaignId: string, first: () => Shape): Shape {
  const key = keyOf(campaignId);
  const draft = reactive({ ...first(), ...recall<Shape>(key) }) as Shape;
  watch(draft, () => remember(key, draft), { flush: "sync" });
  return draft;
}

export function useDraft(campaign: Campaign): Draft {
  return useKeptDraft(campaign.id, () => firstDraft(campaign));
}

export function needsAddress(campaign: Campaign, draft: Draft): boolean {
  return isDelivered(campaign) || draft.wantsDelivery;
}

/** Nothing, while the draft is incomplete. */
export function toOrder(campaign: Campaign, draft: Draft): OrderRequest | undefined {
  const lines = priceLines(campaign.items, draft.lines);
  const address = needsAddress(campaign, draft)
    ? toAddress(draft.address, campaign.shipping)
    : undefined;
  if (lines.length === 0 || (needsAddress(campaign, draft) && !address)) return undefined;
  return {
    lines: toRequestLines(lines),
    address,
    note: draft.note.trim() || undefined,
  };
}

/** Pins the item that was chosen for the shopper, which would otherwise follow the stock. */
export function keepDraft(campaignId: string, draft: Draft): void {
  remember(keyOf(campaignId), draft);
}

export function discardDraft(campaignId: string): void {
  forget(keyOf(campaignId));
  forget(shownKeyOf(campaignId));
  // The order may have been the code's last use.
  forget(checkedKeyOf(campaignId));
}
