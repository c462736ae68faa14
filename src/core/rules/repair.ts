import type { Change } from "../change.ts";
import { CounterSet } from "../counters.ts";
import { refuse } from "../refusal.ts";
import type { Rule } from "../rule.ts";
import type { StockCounts, StockLevels } from "../stock.ts";

/** Numbers that a kind keeps in a campaign's details, or amounts to add to them. */
export type Totals = { readonly [name: string]: number | Totals };

/** Holds differences, not final counts, so that sales between the audit and the repair are kept. */
export interface ItemRepair {
  readonly key: string;
  /** As the audit read them. */
  readonly stored: StockCounts;
  /** What to add to the counters. */
  readonly counts: StockLevels;
  /** What to add to the ledger, so that its changes come to the same. */
  readonly ledger: StockLevels;
}

export interface Repair {
  readonly items: readonly ItemRepair[];
  readonly totals: Totals | undefined;
  /** The campaign's number of repairs when it was audited, so that no repair is applied twice. */
  readonly repairsBefore: number;
}

export const repairsMade = new CounterSet("repairs", { count: 0 });

export const repairStock: Rule<Repair, null> = {
  need(state, { items }): void {
    repairsMade.need(state, "");
    for (const { key } of items) state.items.want(key);
  },

  decide(state, repair) {
    const { campaign, items } = state;
    const { count } = repairsMade.read(state, "");
    if (count !== repair.repairsBefore)
      return refuse("wrong_state", "The campaign has just been repaired. Run the audit again.");
    const entries = repair.items.map(({ key, counts, ledger }): Change => {
      // Units that never existed may have been sold since the audit. Those orders stand.
      const oversold = Math.max(0, -(items.get(key).available + counts.available));
      const covered = (levels: StockLevels): StockLevels => ({
        ...levels,
        available: levels.available + oversold,
      });
      return {
        type: "stock",
        movement: { item: key, orderNo: null, reason: "repair", change: covered(ledger) },
        counts: covered(counts),
      };
    });
    const details = withTotals(campaign.details, repair.totals ?? {});
    return {
      changes: [
        { type: "campaign", set: { details } },
        ...entries,
        repairsMade.save("", { count: count + 1 }),
      ],
      result: null,
    };
  },
};

/** What must be added to the kept totals to give the recounted ones, if anything. */
export function totalsOff(kept: object | undefined, recounted: Totals): Totals | undefined {
  const gaps = Object.entries(recounted).flatMap(([name, right]) => {
    const gap =
      typeof right === "number"
        ? right - Number(Object(kept)[name] ?? 0)
        : totalsOff(Object(kept)[name], right);
    return gap ? [[name, gap] as const] : [];
  });
  return gaps.length > 0 ? Object.fromEntries(gaps) : undefined;
}

function withTotals(kept: object | undefined, gaps: Totals): object {
  const added = Object.entries(gaps).map(([name, gap]) => [
    name,
    typeof gap === "number"
      ? Number(Object(kept)[name] ?? 0) + gap
      : withTotals(Object(kept)[name], gap),
  ]);
  return { ...kept, ...Object.fromEntries(added) };
}
