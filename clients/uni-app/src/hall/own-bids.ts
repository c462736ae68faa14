import type { Answer } from "rushgate/client";
import { client } from "../session/client.ts";
import { money } from "../words/format.ts";
import { words } from "../words/language.ts";

export type OwnBid = Answer<"listMyBids">["data"][number];

/** The worker's bids that have neither won nor ended. Undefined if they could not be read. */
export async function readStandingBids(id: string, item?: string): Promise<OwnBid[] | undefined> {
  if (client.userId === null) return [];
  const query = { item, limit: item === undefined ? 500 : 1 };
  const bids = await client.get("/v1/campaigns/{id}/bids", { path: { id }, query });
  return bids.ok
    ? bids.data.data.filter(({ status }) => ["open", "standby", "over_reward"].includes(status))
    : undefined;
}

/** Nothing, for a bid that is only waiting for the close. */
export function describeBid({ status, reward }: OwnBid, currency: string): string | undefined {
  if (status === "over_reward") return words.value.overReward(money(reward, currency));
  return status === "standby" ? words.value.standby : undefined;
}
