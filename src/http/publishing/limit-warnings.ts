import type { Details } from "../../core/campaign.ts";
import type { Publication, Warning } from "./warnings.ts";

/** A rule is null only where its kind has it and it is switched off. */
const missingLimits = {
  unlimited_chances: {
    applies: (rules) => rules.chancesPerDay === null && typeof rules.chancesTotal !== "number",
    detail:
      "One person can draw until every prize is gone. Set rules.chancesPerDay or rules.chancesTotal.",
  },
  unlimited_helps: {
    applies: (rules) => rules.helpsPerDay === null,
    detail: "One person can help any number of bargains a day. Set rules.helpsPerDay.",
  },
  unlimited_bargains: {
    applies: (rules) => rules.bargainsPerUser === null,
    detail: "One person can start any number of bargains. Set rules.bargainsPerUser.",
  },
  unlimited_drops: {
    applies: (rules) => rules.coolDown === null,
    detail:
      "One worker can take and drop every task, and read its private details. Set rules.coolDown.",
  },
  unlimited_bids: {
    applies: (rules) => rules.bidsPerDay === null && rules.mode === "bidding",
    detail: "One worker can bid for every task. Set rules.bidsPerDay.",
  },
} satisfies Record<string, { applies(rules: Details): boolean; detail: string }>;

export const limitCodes = Object.keys(missingLimits) as (keyof typeof missingLimits)[];

/** What is free and has no limit for each person. A copy inherits that unseen; publishing accepts it. */
export function limitWarnings({ campaign }: Publication): Warning[] {
  if (campaign.status !== "draft") return [];
  return limitCodes
    .filter((code) => missingLimits[code].applies(campaign.rules))
    .map((code) => ({ code, detail: missingLimits[code].detail }));
}
