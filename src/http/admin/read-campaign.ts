import type { Static } from "typebox";
import type { Campaign } from "../../core/campaign.ts";
import { type Item, maxItemsPerCampaign } from "../../core/item.ts";
import type { Engine } from "../../engine/engine.ts";
import type { AdminCampaignOut } from "../../schemas/campaign.ts";
import { iso, isoOrNull } from "../../schemas/fields.ts";
import { findCampaigns } from "../../store/campaigns.ts";
import { groupedRead } from "../../store/grouped-read.ts";
import { findItems, pageItems } from "../../store/items.ts";
import { listPauses } from "../../store/pauses.ts";
import { found } from "../answer.ts";
import type { Services } from "../services.ts";

const readStored = groupedRead(findCampaigns, ({ id }) => id, "read");

/** Operators read the store, not the cache: they see drafts, and exact counts. */
export async function readCampaign({ ids, store }: Engine, id: string): Promise<Campaign> {
  const campaign = ids.isOurs(id) ? await readStored(store, id) : undefined;
  return found(campaign, "campaign");
}

/** Reads up to `maxItemsPerCampaign` items, which is all of them unless the kind has no such limit. */
export async function readCampaignWithItems(
  engine: Engine,
  id: string,
): Promise<[Campaign, Item[]]> {
  const campaign = await readCampaign(engine, id);
  return [
    campaign,
    await engine.store.read((session) => pageItems(session, id, { limit: maxItemsPerCampaign })),
  ];
}

export async function readItem(
  engine: Engine,
  { id, key }: { id: string; key: string },
): Promise<[Campaign, Item]> {
  const campaign = await readCampaign(engine, id);
  const [item] = await engine.store.read((session) => findItems(session, id, [key]));
  return [campaign, found(item, "item")];
}

export async function showCampaign(
  services: Services,
  id: string,
): Promise<Static<typeof AdminCampaignOut>> {
  return presentInFull(services, ...(await readCampaignWithItems(services.engine, id)));
}

export async function presentInFull(
  { engine: { store }, present }: Services,
  campaign: Campaign,
  items: readonly Item[],
): Promise<Static<typeof AdminCampaignOut>> {
  const { id, status, rateLimits, challenge, rateRules, caps } = campaign;
  const [pause] = status === "paused" ? await store.read((session) => listPauses(session, id)) : [];
  return {
    ...present.campaign(campaign, items, true),
    rateLimits,
    challenge,
    rateRules,
    caps,
    archivedAt: isoOrNull(campaign.archivedAt),
    pause: pause ? { ...pause, at: iso(pause.at) } : null,
  } as Static<typeof AdminCampaignOut>;
}
