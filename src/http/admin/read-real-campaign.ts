import type { Campaign } from "../../core/campaign.ts";
import type { Engine } from "../../engine/engine.ts";
import { found } from "../answer.ts";
import { readCampaign } from "./read-campaign.ts";

/** Answers 404 for a rehearsal, in routes whose results would outlive it, such as exports and copies. */
export function requireReal(campaign: Campaign): Campaign {
  return found(campaign.rehearsalOf === null ? campaign : undefined, "campaign");
}

export async function readRealCampaign(engine: Engine, id: string): Promise<Campaign> {
  return requireReal(await readCampaign(engine, id));
}
