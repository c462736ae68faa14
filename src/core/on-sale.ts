import type { Refusal } from "./refusal.ts";
import { stockOnSale } from "./rounds.ts";
import type { State } from "./rule.ts";
import { type Line, refuseShortStock } from "./stock.ts";

/** Refuses lines, at most one for each item, that are beyond the stock or what rounds have released of it. */
export function refuseBeyondSale(
  { campaign, items, now }: State,
  lines: readonly Line[],
): Refusal | undefined {
  return refuseShortStock(lines, (item) => stockOnSale(campaign.rounds, items.get(item), now));
}
