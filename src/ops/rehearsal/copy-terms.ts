import type { Campaign } from "../../core/campaign.ts";
import type { NewCampaign } from "../../engine/create-campaign.ts";

/** A difference from the original. Where it bears on the figures, `change` says so for the report. */
interface Adjustment {
  readonly set: Partial<NewCampaign>;
  readonly change?: string | false;
}

const noLimitPerSecond = 10_000_000;

/** The terms of a copy that is open at once, and only to tokens that carry `tag`. */
export function termsOfCopy(
  original: Campaign,
  tag: string,
): { terms: NewCampaign; changes: string[] } {
  const adjustments = [...forOneAddress(original), ...openToTheCrowd(original)];
  const terms: NewCampaign = {
    ...original,
    rehearsalOf: original.id,
    title: `Rehearsal: ${original.title}`,
    showId: null,
    opensAt: null,
    closesAt: null,
    eligibility: { tags: [tag] },
  };
  return {
    terms: Object.assign(terms, ...adjustments.map(({ set }) => set)),
    changes: adjustments.flatMap(({ change }) => change || []),
  };
}

/** The whole crowd comes from one address, and one machine cannot solve a crowd's challenges. */
function forOneAddress({ rateLimits, rateRules, caps, challenge }: Campaign): Adjustment[] {
  const rulesKept = rateRules.filter(({ subject }) => subject !== "address");
  return [
    {
      set: { rateLimits: { ...rateLimits, ipPerSecond: noLimitPerSecond } },
      change:
        rateLimits.ipPerSecond < noLimitPerSecond &&
        `The limit of ${rateLimits.ipPerSecond} requests a second from one address is lifted.`,
    },
    {
      set: { rateRules: rulesKept },
      change: rulesKept.length < rateRules.length && "Rate rules on addresses are left out.",
    },
    {
      set: { caps: caps?.perDevice ? { perDevice: caps.perDevice } : null },
      change: caps?.perAddress !== undefined && "The cap for each address is left out.",
    },
    {
      set: { challenge: null },
      change: challenge !== null && "The challenge is off, so its cost is not in these figures.",
    },
  ];
}

/** The crowd has no codes and no real addresses, and comes at once. */
function openToTheCrowd(original: Campaign): Adjustment[] {
  const { rounds, requiresCode, shipping, ballot, registration } = original;
  return [
    {
      set: { ballot: null, registration: null },
      change: (ballot ?? registration) !== null && "There is no ballot or registration.",
    },
    {
      set: { rounds: [] },
      change: rounds.length > 0 && "There are no rounds: all the stock is on sale at once.",
    },
    {
      set: { requiresCode: false, requiresCodeUntil: null },
      change: requiresCode && "No code is needed.",
    },
    { set: { shipping: shipping && { ...shipping, regions: [] } } },
  ];
}
