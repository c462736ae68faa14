import type { Campaign, OrderRequest } from "rushgate/client";
import { reactive, watch } from "vue";
import { client } from "../app/client.ts";
import { forget, recall, remember } from "../app/tab-memory.ts";
import type { TypedAddress } from "./address.ts";

/** An order in the making. */
export interface Draft {
  lines: OrderRequest["lines"];
  wantsDelivery: boolean;
  address: TypedAddress;
  note: string;
}

const keyOf = (campaignId: string): string => `draft:${campaignId}`;

function firstDraft({ id, items }: Campaign): Draft {
  const first = items.find(({ available }) => available > 0) ?? items.find(({ held }) => held > 0);
  const item = (first ?? items[0])?.key;
  // In a new tab, an order that is still in line is all that is left of the draft.
  const sent = client.unansweredOrder(id);
  return {
    lines: sent?.lines ?? (item === undefined ? [] : [{ item, quantity: 1 }]),
    wantsDelivery: sent?.address !== undefined,
    address: sent?.address ?? {},
    note: sent?.note ?? "",
  };
}

export function useDraft(campaign: Campaign): Draft {
  const key = keyOf(campaign.id);
  const draft = reactive(recall<Draft>(key) ?? firstDraft(campaign));
  watch(draft, () => remember(key, draft), { flush: "sync" });
  return draft;
}

/** Pins the item that was chosen for the shopper, which would otherwise follow the stock. */
export function keepDraft(campaignId: string, draft: Draft): void {
  remember(keyOf(campaignId), draft);
}

export function discardDraft(campaignId: string): void {
  forget(keyOf(campaignId));
}
