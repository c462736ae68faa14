import {
  type CampaignStatus,
  type CampaignTerms,
  type RateLimits,
  refuseBackwardHours,
} from "../campaign.ts";
import { announceLimit } from "../limits.ts";
import { refuse } from "../refusal.ts";
import type { Rule } from "../rule.ts";

type Reachable = Exclude<CampaignStatus, "draft">;

/** Each status is reachable from itself, so that an operator may repeat a command safely. */
const reachableFrom: Record<Reachable, readonly CampaignStatus[]> = {
  published: ["draft", "paused", "published"],
  paused: ["published", "paused"],
  closed: ["published", "paused", "closed"],
};

export const setStatus: Rule<{ readonly status: Reachable }, null> = {
  need(): void {},
  decide({ campaign }, { status }) {
    if (!reachableFrom[status].includes(campaign.status)) {
      return refuse("wrong_state", `A ${campaign.status} campaign cannot be ${status}.`);
    }
    return { changes: [{ type: "campaign", set: { status } }], result: null };
  },
};

export type CampaignEdit = Partial<Omit<CampaignTerms, "rateLimits">> & {
  readonly rateLimits?: Partial<RateLimits>;
};

/** Fields that an edit leaves out stay as they are, inside `rateLimits` and `rules` too. */
export function withEdit<Terms extends Pick<CampaignTerms, "rateLimits" | "rules">>(
  terms: Terms,
  edit: CampaignEdit,
): Terms {
  return {
    ...terms,
    ...edit,
    rateLimits: { ...terms.rateLimits, ...edit.rateLimits },
    rules: { ...terms.rules, ...edit.rules },
  };
}

export const editCampaign: Rule<CampaignEdit, null> = {
  need: announceLimit,
  decide({ campaign }, edit) {
    const terms = withEdit(campaign, edit);
    if (terms.currency !== campaign.currency && campaign.status !== "draft") {
      return refuse(
        "wrong_state",
        "The currency can be changed only while the campaign is a draft.",
      );
    }
    const set = { ...edit, rateLimits: terms.rateLimits, rules: terms.rules };
    return refuseBackwardHours(terms) ?? { changes: [{ type: "campaign", set }], result: null };
  },
};
