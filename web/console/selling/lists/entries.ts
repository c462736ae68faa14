import type { Answer } from "rushgate/client";
import type { FullCampaign } from "../../campaigns/campaign.ts";

export type Entry = Answer<"listEntries">["data"][number];

/** From the time of a ballot's draw, nobody can choose who is in it. */
export function isSealed({ ballot }: FullCampaign, now: number): boolean {
  return ballot !== null && now >= Date.parse(ballot.entriesCloseAt) + ballot.reviewSeconds * 1000;
}
