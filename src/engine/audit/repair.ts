import type { Campaign } from "../../core/campaign.ts";
import type { Repair } from "../../core/rules/repair.ts";
import { addToStock, noStock, type StockCounts } from "../../core/stock.ts";
import type { KindStore } from "../../store/kind-table.ts";
import type { KindInEngine } from "../engine-kind.ts";
import { auditCampaign } from "./audit.ts";
import { recordManualAudit } from "./auditor.ts";

export interface RepairReport {
  /** Whether anything was changed. */
  readonly repaired: boolean;
  readonly items: { key: string; before: StockCounts; after: StockCounts }[];
  /** Whether the totals that the campaign keeps over all its items were wrong. */
  readonly totals: boolean;
  /** What the audit finds afterwards, or in a dry run what it finds now. */
  readonly problems: string[];
}

/** `commit` carries the repair out under the campaign's lock. Without it this is a dry run. */
export async function repairCampaign(
  source: KindStore<KindInEngine>,
  campaign: Campaign,
  commit?: (repair: Repair, details: object) => Promise<unknown>,
): Promise<RepairReport> {
  const { repair, problems = [] } = (await auditCampaign(source, campaign.id)) ?? {};
  const items = (repair?.items ?? []).map(({ key, stored, counts }) => ({
    key,
    before: { ...addToStock(noStock, stored), total: stored.total },
    after: addToStock(addToStock(noStock, stored), counts),
  }));
  const plan = { items, totals: repair?.totals !== undefined };
  if (!repair || !commit) return { repaired: false, ...plan, problems };
  await commit(repair, { items: items.map(({ key }) => key), totals: plan.totals });
  const after = await auditCampaign(source, campaign.id);
  if (after) await recordManualAudit(source.store, campaign, after);
  return { repaired: true, ...plan, problems: after?.problems ?? [] };
}
