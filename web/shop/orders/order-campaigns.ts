import type { Campaign } from "rushgate/client";
import { shallowReactive } from "vue";
import { client } from "../app/client.ts";

const campaigns = shallowReactive(new Map<string, Campaign>());
const asked = new Set<string>();

/** An order's campaign, for its title, zone and pictures. An order can be shown without it. */
export function campaignOf(id: string): Campaign | undefined {
  if (!asked.has(id)) {
    asked.add(id);
    void client.get("/v1/campaigns/{id}", { path: { id } }).then((result) => {
      if (result.ok) campaigns.set(id, result.data);
      else asked.delete(id);
    });
  }
  return campaigns.get(id);
}
