import type { Campaign, Instant } from "./campaign.ts";
import { refuseIneligible } from "./fairness.ts";
import type { Kinds } from "./kinds.ts";
import { type Refusal, refuse } from "./refusal.ts";

/** What a valid token says of its bearer. */
export interface Viewer {
  readonly level: number;
  readonly tags: readonly string[];
}

/** Whether reading it takes an eligible token. */
export function isRestricted(kinds: Kinds, campaign: Campaign, now: Instant): boolean {
  const { rehearsalOf, eligibility } = campaign;
  if (rehearsalOf !== null) return true;
  if (!eligibility || !kinds.of(campaign).isHiddenFromIneligible) return false;
  return eligibility.until === undefined || now < Date.parse(eligibility.until);
}

/** The one rule for lists, reads, live updates and link previews. */
export function refuseViewer(
  kinds: Kinds,
  campaign: Campaign,
  viewer: Viewer | undefined,
  now: Instant,
): Refusal | undefined {
  if (!isRestricted(kinds, campaign, now)) return undefined;
  const refusal = viewer ? refuseIneligible(campaign, viewer, now) : refuse("unauthenticated");
  // A rehearsal may be a copy of a draft, so outsiders must not learn that it exists.
  return refusal && campaign.rehearsalOf !== null
    ? refuse("not_found", "There is no such campaign.")
    : refusal;
}
