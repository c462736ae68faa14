import type { Campaign } from "rushgate/client";
import { shallowReactive } from "vue";
import { client } from "../app/client.ts";

const campaigns = shallowReactive(new Map<string, Campaign>());
const asked = new Set<string>();

export async function readCampaign(id: string): Promise<void> {
  asked.add(id);
  const result = await client.get("/v1/campaigns/{id}", { path: { id } });
  if (result.ok) campaigns.set(id, result.data);
  else asked.delete(id);
}

/** An order's campaign, for its title, zone and pictures. An order can be shown without it. */
export function campaignOf(id: string): Campaign | undefined {
  if (!asked.has(id)) void readCampaign(id);
  return campaigns.get(id);
}
