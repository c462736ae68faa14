import type { Campaign } from "../core/campaign.ts";
import type { KindName } from "../core/kinds.ts";
import { refuse } from "../core/refusal.ts";
import { found, Refused } from "./answer.ts";

/** For reads. A command that a kind lacks is refused by the engine, in the same way. */
export function requireKind(kind: KindName, given: Campaign | undefined): Campaign {
  const campaign = found(given, "campaign");
  if (campaign.kind !== kind)
    throw new Refused(
      refuse("wrong_state", `This is for a ${kind} campaign, not a ${campaign.kind} one.`),
    );
  return campaign;
}
