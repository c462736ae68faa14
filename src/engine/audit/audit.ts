import { maxItemsPerCampaign } from "../../core/item.ts";
import { type ItemRepair, type Repair, repairsMade, totalsOff } from "../../core/rules/repair.ts";
import { findCampaign } from "../../store/campaigns.ts";
import { findCounters } from "../../store/counters.ts";
import { allItems } from "../../store/items.ts";
import type { KindStore } from "../../store/kind-table.ts";
import { allOrders } from "../../store/orders.ts";
import { isOutage } from "../../store/store-error.ts";
import type { KindInEngine } from "../engine-kind.ts";
import { auditMoney } from "./audit-money.ts";
import { StockAudit } from "./audit-stock.ts";
import { Findings } from "./findings.ts";
import type { AuditContext } from "./kind-audit.ts";
import { Scratch } from "./scratch.ts";

export interface AuditReport {
  readonly ok: boolean;
  /** For people. The last one says so if the audit could not be finished. */
  readonly problems: string[];
  /** One for each mismatch, the same from audit to audit. */
  readonly digests: readonly string[];
  readonly unfinished?: string;
  /** What would put the counters right, if they are wrong. */
  readonly repair?: Repair | undefined;
}

/** Recounts the orders and their money, and replays the ledger against the counters, all as of one moment. */
export async function auditCampaign(
  { store, kinds }: KindStore<KindInEngine>,
  id: string,
  signal?: AbortSignal,
): Promise<AuditReport | undefined> {
  const [findings, scratch] = [new Findings(), new Scratch()];
  try {
    return await store.snapshot(async (session) => {
      const campaign = await findCampaign(session, id);
      if (!campaign) return undefined;
      const context = {
        session,
        campaign,
        scratch,
        report: findings.stock,
        reportOther: findings.other,
      };
      const repair = await check(context, kinds.of(campaign));
      const { problems, digests } = findings;
      return { ok: problems.length === 0, problems, digests, repair };
    }, signal);
  } catch (error) {
    if (isOutage(error) || signal?.aborted) throw error;
    return unfinishedAudit(error, findings);
  } finally {
    scratch.close();
  }
}

/** What was found up to the error stands. The error itself says nothing about the stock. */
export function unfinishedAudit(
  error: unknown,
  { problems, digests } = new Findings(),
): AuditReport {
  const unfinished = `the audit could not be finished: ${(error as Error).message}`;
  return { ok: false, problems: [...problems, unfinished], digests, unfinished };
}

async function check(context: AuditContext, ofKind: KindInEngine): Promise<Repair | undefined> {
  const { session, campaign, reportOther } = context;
  const stock = new StockAudit(context);
  await stock.replayLedger();
  const kind = await ofKind.audit?.(context);
  const checkMoney = await auditMoney(context, ofKind);
  for await (const page of allOrders(session, campaign.id)) {
    await checkMoney(page);
    for (const order of page) {
      kind?.order(order);
      stock.order(order);
    }
  }

  const items: ItemRepair[] = [];
  for await (const page of allItems(session, campaign.id)) {
    for (const item of page) {
      await kind?.item?.(item);
      const repair = stock.item(item.key, item);
      if (repair && items.length < maxItemsPerCampaign) items.push(repair);
    }
  }
  await stock.finish();

  const totals = totalsOff(campaign.details, (await kind?.finish()) ?? {});
  if (totals) reportOther("the campaign's totals do not match its records", JSON.stringify(totals));
  if (items.length === 0 && !totals) return undefined;
  const [made] = await findCounters(session, campaign.id, [repairsMade.prefix]);
  return { items, totals, repairsBefore: repairsMade.valueOf(made).count };
}
