import type { Campaign } from "rushgate/client";
import { onScopeDispose, shallowReactive, watch } from "vue";
import { client } from "../app/client.ts";

const campaigns = shallowReactive(new Map<string, Campaign>());
const asked = new Set<string>();

// As many as one socket carries. Any more would each be polled.
const mostFollowed = 10;

async function readCampaign(id: string): Promise<void> {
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

/** Keeps `campaignOf` up to date for the first of these, while the page is open. */
export function followCampaigns(ids: () => string[]): void {
  const stops = new Map<string, () => void>();

  function follow(id: string): () => void {
    asked.add(id);
    const stop = client.live.watchCampaign(id, (result) => {
      if (result.ok) campaigns.set(id, result.data);
      // Otherwise a campaign that this person may no longer see would be asked for again and again.
      else if ([403, 404].includes(result.problem.status)) stop();
    });
    return stop;
  }

  function followOnly(wanted: string[]): void {
    for (const [id, stop] of stops) if (!wanted.includes(id) && stops.delete(id)) stop();
    for (const id of wanted) if (!stops.has(id)) stops.set(id, follow(id));
  }

  watch(() => [...new Set(ids())].slice(0, mostFollowed), followOnly, { immediate: true });
  onScopeDispose(() => followOnly([]));
}
