import { canBeArchived } from "../archive.ts";
import {
  type CampaignStatus,
  type CampaignTerms,
  type Hours,
  type Instant,
  type RateLimits,
  refuseBackwardHours,
} from "../campaign.ts";
import type { Change } from "../change.ts";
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
  decide({ campaign, now }, { status }) {
    if (!reachableFrom[status].includes(campaign.status)) {
      return refuse("wrong_state", `A ${campaign.status} campaign cannot be ${status}.`);
    }
    const set = { status, ...leavingArchive({ ...campaign, status }, now) };
    return { changes: [{ type: "campaign", set }], result: null };
  },
};

export const setArchived: Rule<{ readonly isArchived: boolean }, null> = {
  need(): void {},
  decide({ campaign, now }, { isArchived }) {
    if (isArchived && !canBeArchived(campaign, now))
      return refuse("wrong_state", "Only a draft or a campaign that has ended can be archived.");
    const archivedAt = isArchived ? (campaign.archivedAt ?? now) : null;
    return { changes: [{ type: "campaign", set: { archivedAt } }], result: null };
  },
};

function leavingArchive(hours: Hours, now: Instant): { archivedAt: null } | undefined {
  return canBeArchived(hours, now) ? undefined : { archivedAt: null };
}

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
  need(state, edit): void {
    announceLimit(state, edit);
    if (edit.registration) state.announced.setsRegistration = true;
  },
  decide({ campaign, now }, edit) {
    const terms = withEdit(campaign, edit);
    if (terms.currency !== campaign.currency && campaign.status !== "draft") {
      return refuse(
        "wrong_state",
        "The currency can be changed only while the campaign is a draft.",
      );
    }
    const set = {
      ...edit,
      rateLimits: terms.rateLimits,
      rules: terms.rules,
      ...leavingArchive(terms, now),
    };
    const changes: Change[] = [{ type: "campaign", set }];
    // The batch goes on to change `campaign` in place, so the event needs a copy.
    const event = { type: "edited", before: { ...campaign }, after: terms } as const;
    if (campaign.status !== "draft") changes.push({ type: "event", event });
    return refuseBackwardHours(terms) ?? { changes, result: null };
  },
};
