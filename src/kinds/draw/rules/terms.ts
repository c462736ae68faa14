import type { Campaign, Instant } from "../../../core/campaign.ts";
import { oncePer } from "../../../core/once-per.ts";
import type { Offered } from "../../../core/rules/checked-set-up.ts";
import type { DrawTypes } from "../types.ts";
import { prizeOf } from "./prize.ts";
import type { FrozenTerms } from "./proof.ts";

export interface DrawTerms {
  readonly chancesPerDay: number | null;
  readonly chancesTotal: number | null;
  readonly maxWinsPerUser: number | null;
  /** The key of the prize that is given instead of one that cannot be. */
  readonly consolation: string | null;
}

const noTerms = {
  chancesTotal: null,
  maxWinsPerUser: null,
  consolation: null,
};

/** One chance a day, unless a total already limits each person. */
export function defaultChances({
  rules,
}: Pick<Campaign<DrawTypes>, "rules">): Pick<DrawTerms, "chancesPerDay"> {
  return { chancesPerDay: typeof rules.chancesTotal === "number" ? null : 1 };
}

const complete = oncePer(
  (rules: DrawTypes["rules"]): DrawTerms => ({
    ...noTerms,
    ...defaultChances({ rules }),
    ...rules,
  }),
);

export function drawTermsOf({ rules }: Pick<Campaign<DrawTypes>, "rules">): DrawTerms {
  return complete(rules);
}

export function frozenTermsOf(campaign: Campaign, items: readonly Offered[]): FrozenTerms {
  const { consolation, maxWinsPerUser } = drawTermsOf(campaign);
  const prizes = items.map((item) => ({ item: item.key, oddsPpm: prizeOf(item).oddsPpm }));
  return { campaignId: campaign.id, prizes, consolation, maxWinsPerUser };
}

/** Made at publishing, and kept in the campaign's details, which no answer shows. */
export interface Publication {
  readonly seed: string;
  readonly commitment: string;
  readonly at: Instant;
}

export function publicationOf({ details }: Campaign<DrawTypes>): Publication | undefined {
  return details.publication;
}

/** Goes by the status, not the clock, since a command in flight could still postpone the closing time. */
export function revealedSeed(campaign: Campaign): string | null {
  return campaign.status === "closed" ? (publicationOf(campaign)?.seed ?? null) : null;
}
