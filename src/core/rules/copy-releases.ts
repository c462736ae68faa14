import type { Rule } from "../rule.ts";
import type { Round } from "../selling-terms.ts";
import { allItems, needAllItems } from "./checked-set-up.ts";

/** Gives a copy's rounds what the original's release. Where stock has been written off, the last rounds give way. */
export const copyReleases: Rule<{ readonly from: readonly Round[] }, null> = {
  need: needAllItems,
  decide(state, { from }) {
    // A tier has no stock until its seats come.
    const left = new Map(allItems(state).map(({ key, total }) => [key, total || Infinity]));
    const rounds = state.campaign.rounds.map((round, index) => {
      const release = Object.entries(from[index]?.release ?? {}).map(([key, wanted]) => {
        const stock = left.get(key) ?? 0;
        const units = Math.min(wanted, stock);
        left.set(key, stock - units);
        return [key, units];
      });
      return { ...round, release: Object.fromEntries(release) };
    });
    return { changes: [{ type: "campaign", set: { rounds } }], result: null };
  },
};
