import type { Item } from "rushgate/client";
import type { FullCampaign } from "../../campaigns/campaign.ts";

type Rounds = FullCampaign["rounds"];

/** A copy may not release more than its stock, which refunds can have written off. The last rounds give way. */
export function fitToStock(rounds: Rounds, items: readonly Item[]): Rounds {
  // A tier's stock may be yet to come from its seats.
  const left = new Map(items.map(({ key, total, seated }) => [key, seated ? Infinity : total]));
  return rounds.map((round) => {
    const release = Object.entries(round.release).map(([key, wanted]) => {
      const stock = left.get(key) ?? 0;
      const units = Math.min(wanted, stock);
      left.set(key, stock - units);
      return [key, units];
    });
    return { ...round, release: Object.fromEntries(release) };
  });
}
