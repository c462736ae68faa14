import { execFileSync } from "node:child_process";
import type { Burst } from "./crowd.ts";
import { countOrders, requireCleanAudit } from "./sale.ts";
import type { Figures, Turn } from "./turn.ts";

export const promotionTerms = {
  title: "Benchmark",
  currency: "CNY",
  timeZone: "Asia/Shanghai",
  rateLimits: { userPerSecond: 5, ipPerSecond: 10_000_000 },
};

/** What the crowd is to do in one campaign. */
export interface Work {
  readonly campaignId: string;
  readonly paths: readonly string[];
  readonly requestsEach: number;
}

/** Rows committed ÷ the time from the first request to the last answer, and the orders that came of them. */
export async function measurePromotion(
  turn: Turn,
  table: "helps" | "draws",
  warmUp: Work,
  work: Work,
): Promise<Pick<Figures, "perSecond" | "p99Ms"> & { orders: number }> {
  const { crowd, store } = turn;
  crowd.prepare(0, 1);
  execFileSync("sync");
  const { tokensUsed } = await send(turn, 0, warmUp);

  const ordersBefore = await countOrders(store);
  const { seconds, p99Ms, statuses } = await send(turn, tokensUsed, work);
  const { rows } = await store.read(({ db }) =>
    db
      .selectFrom(table)
      .select(db.fn.countAll<number>().as("rows"))
      .where("campaign_id", "=", work.campaignId)
      .executeTakeFirstOrThrow(),
  );
  if (rows !== statuses[201])
    throw new Error(`${statuses[201]} shoppers were told yes, but ${rows} ${table} were stored.`);
  await requireCleanAudit(store, work.campaignId);
  return { perSecond: rows / seconds, p99Ms, orders: (await countOrders(store)) - ordersBefore };
}

async function send(
  { crowd, url }: Turn,
  firstShopper: number,
  { paths, requestsEach }: Work,
): Promise<Burst> {
  const plan = [`${requestsEach}`, ...paths];
  const burst = await crowd.sendUntilDone("post-shuffled.lua", url, firstShopper, plan);
  if (burst.socketErrors > 0 || burst.statuses[201] !== paths.length * requestsEach) {
    throw new Error(`Every answer should be 201: ${JSON.stringify(burst)}`);
  }
  return burst;
}
