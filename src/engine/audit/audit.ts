import { crc32 } from "node:zlib";
import type { Campaign } from "../../domain/campaign.ts";
import { findRule } from "../../domain/kinds.ts";
import type { LedgerEntry } from "../../domain/ledger.ts";
import { pileOf } from "../../domain/order.ts";
import { addToCounters, type Counters, noStock } from "../../domain/stock.ts";
import { countOrdersLeft } from "../../payments/cancellation.ts";
import { findCampaign } from "../../store/campaigns.ts";
import { allItems } from "../../store/items.ts";
import { listLedger } from "../../store/ledger.ts";
import { allOrders } from "../../store/orders.ts";
import { inPages } from "../../store/page.ts";
import type { Session } from "../../store/session.ts";
import type { Store } from "../../store/store.ts";
import { isOutage } from "../../store/store-error.ts";
import { auditBargains } from "./audit-bargains.ts";
import { auditDraws } from "./audit-draws.ts";
import { auditMoney } from "./audit-money.ts";
import { auditSeats } from "./audit-seats.ts";
import { auditTasks } from "./audit-tasks.ts";
import type { KindAudit, Report, StartKindAudit } from "./kind-audit.ts";

export interface AuditReport {
  readonly ok: boolean;
  readonly problems: string[];
}

const maxProblems = 100;
const takenPiles = ["held", "sold"] as const;

/** What one source, the ledger or the orders, says about an item. */
interface Tally {
  counters: Counters;
  /** A checksum of which order asked for, and now has, how many units, so that no list of orders is kept. */
  owners: number;
}

const kindAudits: Partial<Record<string, StartKindAudit>> = {
  ticketing: auditSeats,
  tasks: auditTasks,
  bargain: auditBargains,
  draw: auditDraws,
};

/** Recounts the orders and their money, and replays the ledger against the counters, all as of one moment. */
export async function auditCampaign(
  store: Store,
  id: string,
  signal?: AbortSignal,
): Promise<AuditReport | undefined> {
  try {
    return await check(store, id, signal);
  } catch (error) {
    if (isOutage(error) || signal?.aborted) throw error;
    // A row too damaged to read is a finding, not a reason to give no report.
    return { ok: false, problems: [`the records cannot be read: ${(error as Error).message}`] };
  }
}

function check(store: Store, id: string, signal?: AbortSignal): Promise<AuditReport | undefined> {
  return store.snapshot(async (session) => {
    const campaign = await findCampaign(session, id);
    if (!campaign) return undefined;
    const problems: string[] = [];
    const report: Report = (problem) => {
      if (problems.length < maxProblems) problems.push(problem);
    };
    const items = new Map((await allItems(session, id)).map((item) => [item.key, item]));
    const replayed = await replayLedger(session, campaign, report);
    const kindAudit = await kindAudits[campaign.kind]?.(session, campaign, report);
    const recounted = await recountOrders(session, campaign, report, kindAudit);
    await kindAudit?.finish([...items.values()]);
    for (const key of new Set([...items.keys(), ...replayed.keys(), ...recounted.keys()])) {
      const stored = items.get(key) ?? noStock;
      compare(stored, tallyOf(replayed, key), tallyOf(recounted, key), (problem) =>
        report(`item ${JSON.stringify(key)}: ${problem}`),
      );
    }
    return { ok: problems.length === 0, problems };
  }, signal);
}

async function replayLedger(
  session: Session,
  campaign: Campaign,
  report: Report,
): Promise<Map<string, Tally>> {
  const tallies = new Map<string, Tally>();
  let lastSeq = 0;
  const pages = inPages<LedgerEntry>((last, limit) =>
    listLedger(session, campaign.id, { after: last?.seq ?? 0, limit }),
  );
  for await (const page of pages) {
    for (const { seq, item, orderNo, reason, change, after } of page) {
      if (seq !== lastSeq + 1) report(`ledger: entry ${lastSeq + 1} is missing`);
      lastSeq = seq;
      const tally = tallyOf(tallies, item);
      if (!isSame(addToCounters(tally.counters, change), after)) {
        report(`ledger: entry ${seq} does not follow from the entries before it`);
      }
      if (isNegative(after)) report(`ledger: entry ${seq} leaves a negative count`);
      // Going on from the recorded counts reports each break once, not at every later entry.
      tally.counters = after;
      for (const pile of takenPiles) countOwner(tally, orderNo ?? "", pile, change[pile]);
      if (reason === "order") countOwner(tally, orderNo ?? "", "ordered", -change.available);
    }
  }
  if (lastSeq !== campaign.ledgerLength) {
    report(`ledger: it ends at entry ${lastSeq}, but ${campaign.ledgerLength} were written`);
  }
  return tallies;
}

async function recountOrders(
  session: Session,
  campaign: Campaign,
  report: Report,
  kindAudit: KindAudit | undefined,
): Promise<Map<string, Tally>> {
  const tallies = new Map<string, Tally>();
  const isUndone =
    campaign.cancelledAt !== null && (await countOrdersLeft(session, campaign)) === 0;
  for await (const page of allOrders(session, campaign.id)) {
    if (findRule(campaign.kind, "capturePayment")) await auditMoney(session, page, report);
    for (const order of page) kindAudit?.order(order);
    for (const { no, status, amount, holdUntil, dueAt, lines } of page) {
      const worth = lines.reduce((sum, line) => sum + line.quantity * line.unitPrice, 0);
      if (amount !== worth)
        report(`order ${no}: its amount is ${amount}, but its lines cost ${worth}`);
      if (status === "held" && (holdUntil === null || dueAt === null))
        report(`order ${no}: its hold will never end`);
      if (isUndone && status === "confirmed")
        report(`order ${no}: the cancellation did not refund it`);
      const pile = pileOf[status];
      if (pile === undefined) report(`order ${no}: ${JSON.stringify(status)} is not a status`);
      for (const { item, quantity, refunded = 0 } of lines) {
        const tally = tallyOf(tallies, item);
        countOwner(tally, no, "ordered", quantity);
        if (pile !== "held" && pile !== "sold") continue;
        tally.counters = { ...tally.counters, [pile]: tally.counters[pile] + quantity - refunded };
        countOwner(tally, no, pile, quantity - refunded);
      }
    }
  }
  return tallies;
}

function compare(stored: Counters, ledger: Tally, orders: Tally, report: Report): void {
  if (isNegative(stored) || !isSame(stored, addToCounters(noStock, stored))) {
    report(`its counters are impossible: ${describe(stored)}`);
  }
  if (!isSame(stored, ledger.counters)) {
    report(
      `its counters say ${describe(stored)}, but the ledger says ${describe(ledger.counters)}`,
    );
  }
  for (const pile of takenPiles) {
    if (stored[pile] === orders.counters[pile]) continue;
    report(`its counters say ${stored[pile]} ${pile}, but the orders say ${orders.counters[pile]}`);
  }
  if (ledger.owners !== orders.owners) report("the ledger and the orders disagree on who has it");
}

function tallyOf(tallies: Map<string, Tally>, item: string): Tally {
  const tally = tallies.get(item) ?? { counters: noStock, owners: 0 };
  tallies.set(item, tally);
  return tally;
}

function countOwner(tally: Tally, orderNo: string, pile: string, units: number): void {
  if (units !== 0) tally.owners = (tally.owners + Math.imul(crc32(pile + orderNo), units)) | 0;
}

function isSame(first: Counters, second: Counters): boolean {
  return describe(first) === describe(second);
}

function isNegative({ available, held, sold }: Counters): boolean {
  return Math.min(available, held, sold) < 0;
}

function describe({ total, available, held, sold }: Counters): string {
  return `total ${total} (${available} available, ${held} held, ${sold} sold)`;
}
