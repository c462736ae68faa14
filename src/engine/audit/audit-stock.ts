import { crc32 } from "node:zlib";
import type { LedgerEntry } from "../../core/ledger.ts";
import { type Order, stockStateOf } from "../../core/order.ts";
import type { ItemRepair } from "../../core/rules/repair.ts";
import { addToStock, noStock, type StockCounts, type StockLevels } from "../../core/stock.ts";
import { listLedger } from "../../store/ledger.ts";
import { inPages } from "../../store/page.ts";
import type { AuditContext } from "./kind-audit.ts";
import type { ScratchMap } from "./scratch.ts";

const takenStates = ["held", "sold"] as const;

/** What the ledger and the orders say about one item. */
interface Tally {
  /** The sum of the ledger's changes. */
  ledger: StockCounts;
  /** How far the counts that the last entry recorded are from that sum. */
  drift: string;
  /** The last entry since a repair with negative counts or a new drift. */
  broken?: { seq: number; drift: string } | undefined;
  held: number;
  sold: number;
  /** A checksum of which order asked for, and now has, how many units. The ledger adds to it and the orders take away. */
  owners: number;
}

const noDrift = driftOf(noStock, noStock);
const newTally = (): Tally => ({ ledger: noStock, drift: noDrift, held: 0, sold: 0, owners: 0 });

/** Compares each item's counters with the ledger and the orders. */
export class StockAudit {
  readonly #context: AuditContext;
  readonly #tallies: ScratchMap<Tally>;
  #hasGap = false;

  constructor(context: AuditContext) {
    this.#context = context;
    this.#tallies = context.scratch.map();
  }

  async replayLedger(): Promise<void> {
    const { session, campaign } = this.#context;
    let lastSeq = 0;
    const pages = inPages<LedgerEntry>((last, limit) =>
      listLedger(session, campaign.id, { after: last?.seq ?? 0, limit }),
    );
    for await (const page of pages) {
      for (const entry of page) {
        if (entry.seq !== lastSeq + 1) this.#reportGap(lastSeq + 1);
        lastSeq = entry.seq;
        follow(this.#tallies.ensure(entry.item, newTally), entry);
      }
    }
    if (lastSeq !== campaign.ledgerLength) {
      const problem = `ledger: it ends at entry ${lastSeq}, but ${campaign.ledgerLength} were written`;
      this.#reportGap(lastSeq + 1, problem);
    }
  }

  #reportGap(seq: number, problem?: string): void {
    const missing = `ledger: entry ${seq} is missing`;
    this.#hasGap = true;
    this.#context.report(problem ?? missing, missing);
  }

  order({ no, status, holdUntil, dueAt, lines }: Order): void {
    const { report } = this.#context;
    if (status === "held" && (holdUntil === null || dueAt === null))
      report(`order ${no}: its hold will never end`);
    const stockState = stockStateOf[status];
    if (stockState === undefined) report(`order ${no}: ${JSON.stringify(status)} is not a status`);
    for (const { item, quantity, refunded = 0 } of lines) {
      const tally = this.#tallies.ensure(item, newTally);
      countOwner(tally, no, "ordered", -quantity);
      if (stockState !== "held" && stockState !== "sold") continue;
      tally[stockState] += quantity - refunded;
      countOwner(tally, no, stockState, refunded - quantity);
    }
  }

  /** Gives what would put the item's counters right, if anything is wrong with them. */
  item(key: string, stored: StockCounts): ItemRepair | undefined {
    const tally = this.#tallies.take(key) ?? newTally();
    this.#compare(key, stored, tally);
    const { ledger, held, sold } = tally;
    // A ledger with a gap cannot say how many there are.
    const supply = this.#hasGap ? stored : ledger;
    // If the ledger and the orders disagree, a unit that either says is taken stays off sale.
    const available = Math.max(0, Math.min(supply.available, supply.total - held - sold));
    const right = addToStock(noStock, { available, held, sold });
    if (!tally.broken && isSame(stored, right) && isSame(ledger, right)) return undefined;
    return { key, stored, counts: minus(right, stored), ledger: minus(right, ledger) };
  }

  /** Reports ledger entries and orders for items that do not exist. */
  finish(): Promise<void> {
    return this.#tallies.visit((tally, key) => this.#compare(key, noStock, tally));
  }

  #compare(key: string, stored: StockCounts, tally: Tally): void {
    const { ledger, broken, owners } = tally;
    const item = `item ${JSON.stringify(key)}`;
    const report = (problem: string, identity: string): void =>
      this.#context.report(`${item}: ${problem}`, `${item} ${identity}`);
    const { available, held, sold } = stored;
    if (Math.min(available, held, sold) < 0 || !isSame(stored, addToStock(noStock, stored)))
      report(`its counters are impossible: ${describe(stored)}`, "impossible");
    if (!isSame(stored, ledger)) {
      const problem = `its counters say ${describe(stored)}, but the ledger says ${describe(ledger)}`;
      report(problem, driftOf(stored, ledger));
    }
    if (broken)
      report(`ledger entry ${broken.seq} does not follow from the entries before it`, broken.drift);
    for (const stockState of takenStates) {
      if (stored[stockState] === tally[stockState]) continue;
      const problem = `its counters say ${stored[stockState]} ${stockState}, but the orders say ${tally[stockState]}`;
      report(problem, `${stockState} ${stored[stockState] - tally[stockState]}`);
    }
    if (owners !== 0)
      report("the ledger and the orders disagree on who has it", `owners ${owners}`);
  }
}

function follow(tally: Tally, { seq, orderNo, reason, change, after }: LedgerEntry): void {
  tally.ledger = addToStock(tally.ledger, change);
  if (reason === "repair") tally.broken = undefined;
  const drift = isSame(after, tally.ledger) ? noDrift : driftOf(after, tally.ledger);
  const isNegative = Math.min(after.available, after.held, after.sold) < 0;
  if (isNegative || (drift !== tally.drift && drift !== noDrift)) tally.broken = { seq, drift };
  tally.drift = drift;
  if (reason === "repair") return;
  for (const stockState of takenStates)
    countOwner(tally, orderNo ?? "", stockState, change[stockState]);
  if (reason === "order") countOwner(tally, orderNo ?? "", "ordered", -change.available);
}

function countOwner(tally: Tally, orderNo: string, stockState: string, units: number): void {
  if (units !== 0)
    tally.owners = (tally.owners + Math.imul(crc32(stockState + orderNo), units)) | 0;
}

function minus(first: StockLevels, second: StockLevels): StockLevels {
  return {
    available: first.available - second.available,
    held: first.held - second.held,
    sold: first.sold - second.sold,
  };
}

function driftOf(counts: StockLevels, sum: StockLevels): string {
  return Object.values(minus(counts, sum)).join();
}

function isSame(first: StockCounts, second: StockCounts): boolean {
  return (
    first.total === second.total &&
    first.available === second.available &&
    first.held === second.held &&
    first.sold === second.sold
  );
}

export function describe({ total, available, held, sold }: StockCounts): string {
  return `total ${total} (${available} available, ${held} held, ${sold} sold)`;
}
