import type { Static } from "typebox";
import { presentInFull, readCampaign } from "../../http/admin/read-campaign.ts";
import type { AddedItems } from "../../http/served-kind.ts";
import type { Services } from "../../http/services.ts";
import type { AdminCampaignOut } from "../../schemas/campaign.ts";
import { findItems } from "../../store/items.ts";

/** The board with only the tasks that were sent, and which of those it had already. */
export async function presentPosted(
  services: Services,
  { campaignId, keys, result }: AddedItems,
): Promise<Static<typeof AdminCampaignOut> & { alreadyPosted: string[] }> {
  const { engine } = services;
  const posted = await engine.store.read((session) => findItems(session, campaignId, keys));
  posted.sort((first, second) => first.position - second.position);
  const board = await presentInFull(services, await readCampaign(engine, campaignId), posted);
  return { ...board, alreadyPosted: Array.isArray(result) ? result : [] };
}
