import { execFileSync } from "node:child_process";
import { hash } from "node:crypto";
import { ask, get, longHolds, manage, openCampaign, send } from "../calls.ts";
import { maxWorkSeconds } from "../crowd.ts";
import { measure, timed, warmAndMeasure } from "../measure.ts";
import { countOrders, plenty } from "../sale.ts";
import type { Scenario, Turn } from "../turn.ts";
import { prepareImport } from "./halls.ts";
import { newOrders } from "./orders.ts";

/** Gets ready, and gives the work itself, which throws unless it ends well. The crowd is at `busySaleId`. */
export type Job = (turn: Turn, busySaleId: string) => Promise<() => Promise<void>>;

const mostSeatsInFile = 150_000;

/**
 * Orders in a sale of their own from the job's start to its end, so a job that waits for the crowd to
 * leave fails. The database grows meanwhile, so the rate alone is taken before and after.
 * `untilIdle` waits for any work that the job leaves behind.
 */
export function ordersDuring(job: Job, untilIdle?: () => Promise<void>): Scenario {
  return async (turn) => {
    const items = [{ key: "hot", name: "Black, 256 GB", price: plenty.price, stock: plenty.stock }];
    const saleId = await openCampaign(turn, { kind: "sale", ...longHolds, items });
    const load = newOrders(turn, saleId);
    const work = await job(turn, saleId);
    const before = await warmAndMeasure(turn, load);
    turn.crowd.prepare(maxWorkSeconds, before.perSecond);
    execFileSync("sync");
    let jobMs = 0;
    const during = await measure(turn, load, async () => {
      jobMs = await timed(work);
    });
    await untilIdle?.();
    const alone = (before.perSecond + (await measure(turn, load)).perSecond) / 2;
    const more = {
      "Orders/s alone": alone,
      "Orders/s during the job ÷ alone": during.perSecond / alone,
      "Longest wait of an order, ms": during.longestMs ?? Number.NaN,
      "The job, s": jobMs / 1000,
    };
    return { ...during, more };
  };
}

export const audit: Job = async (turn) => async () => {
  const call = get(`/v1/admin/campaigns/${turn.saleId}/audit`, turn.adminKey);
  const { ok, problems } = await ask<{ ok: boolean; problems: string[] }>(turn, call);
  if (!ok) throw new Error(`The audit failed: ${problems.join("; ")}`);
};

export const exportOrders: Job = async (turn) => {
  const orders = await countOrders(turn.store, [turn.saleId]);
  const call = get(`/v1/admin/campaigns/${turn.saleId}/orders.csv`, turn.adminKey);
  return async () => {
    let lines = 0;
    for await (const chunk of (await send(turn, call)).body as AsyncIterable<Buffer>) {
      for (let at = chunk.indexOf(10); at >= 0; at = chunk.indexOf(10, at + 1)) lines += 1;
    }
    if (lines !== orders + 1) throw new Error(`${orders} orders were exported as ${lines} lines.`);
  };
};

/** Seats, in as few files as will hold them. */
export function importRows(rows: number): Job {
  return async (turn) => {
    const imports: (() => Promise<void>)[] = [];
    for (let left = rows; left > 0; left -= mostSeatsInFile)
      imports.push((await prepareImport(turn, Math.min(left, mostSeatsInFile))).run);
    return async () => {
      for (const run of imports) await run();
    };
  };
}

/** One file of single-use codes in no order, for the very sale that the crowd is at. */
export function importCodes(count: number): Job {
  return async (turn, busySaleId) => {
    const lines = Array.from(
      { length: count },
      (_, index) => `C${hash("sha1", `${index}`, "hex").slice(0, 13)},20\n`,
    );
    const file = `code,amountOff\n${lines.join("")}`;
    const path = `/campaigns/${busySaleId}/import/promo-codes`;
    return async () => {
      const { imported } = await manage<{ imported: number }>(turn, path, file);
      if (imported !== count) throw new Error(`${imported} of ${count} codes were imported.`);
    };
  };
}
