import type { Campaign } from "../../core/campaign.ts";
import type { Kinds } from "../../core/kinds.ts";
import { Refused, refuse } from "../../core/refusal.ts";
import type { Feature } from "../../core/selling-terms.ts";
import type { SellingTypes } from "../rules/types.ts";

/** For the routes of this folder, which are there whatever the campaign's kind. */
export function requireFeature(
  kinds: Kinds,
  campaign: Campaign,
  feature: Feature,
): Campaign<SellingTypes> {
  if (kinds.of(campaign).features?.includes(feature)) return campaign;
  throw new Refused(refuse("wrong_state", `A ${campaign.kind} campaign does not allow this.`));
}
