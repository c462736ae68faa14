import type { Static } from "typebox";
import type { Campaign } from "../../domain/campaign.ts";
import type { Item } from "../../domain/item.ts";
import type { Engine } from "../../engine/engine.ts";
import { findCampaign } from "../../store/campaigns.ts";
import { listItems } from "../../store/items.ts";
import { found } from "../answer.ts";
import { type AdminCampaignOut, presentCampaign } from "../schemas/campaign.ts";

/** Operators read the store, not the cache: they see drafts, and exact counts. */
export async function readCampaign({ ids, store }: Engine, id: string): Promise<Campaign> {
  const campaign = ids.isOurs(id)
    ? await store.read((session) => findCampaign(session, id))
    : undefined;
  return found(campaign, "campaign");
}

export async function readCampaignWithItems(
  engine: Engine,
  id: string,
): Promise<[Campaign, Item[]]> {
  const campaign = await readCampaign(engine, id);
  return [campaign, await engine.store.read((session) => listItems(session, id))];
}

export async function showCampaign(
  engine: Engine,
  id: string,
): Promise<Static<typeof AdminCampaignOut>> {
  const [campaign, items] = await readCampaignWithItems(engine, id);
  return { ...presentCampaign(campaign, items), rateLimits: campaign.rateLimits };
}
