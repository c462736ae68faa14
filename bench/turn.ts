import { execFileSync } from "node:child_process";
import { setTimeout as sleep } from "node:timers/promises";
import { parseSettings, type SettingName, variableOf } from "../src/runtime/config/settings.ts";
import { chooseDialect } from "../src/store/dialects/choose-dialect.ts";
import { Store } from "../src/store/store.ts";
import type { Arena, Given } from "./arena.ts";
import { requireBlocksInForce } from "./blocklist.ts";
import type { BenchmarkCase } from "./cases.ts";
import type { Burst, Crowd } from "./crowd.ts";
import { countOrders, makeAuditDue, openSale, requireCleanAudit } from "./sale.ts";
import { type ServerProcess, startProcess } from "./server-process.ts";

export interface Figures {
  readonly perSecond: number;
  readonly p99Ms: number;
  readonly peakMemoryMb: number;
  /** How long an import took. */
  readonly seconds?: number;
  /** The longest wait of another campaign's shoppers during an import. */
  readonly longestWaitMs?: number;
}

/** A running server, on which one plain sale is open. */
export interface Turn {
  readonly url: string;
  readonly adminKey: string;
  readonly saleId: string;
  readonly store: Store;
  readonly crowd: Crowd;
  readonly burstSeconds: number;
}

/** Work other than the plain sale. It warms the server up, and audits the orders that it makes. */
export type Scenario = (turn: Turn) => Promise<Omit<Figures, "peakMemoryMb">>;

interface Shop {
  readonly given: Given;
  readonly campaignId: string;
  /** How many of the crowd have been here. */
  shoppers: number;
}

const warmUpSeconds = 2;

/** A shop with many stored orders is filled once, and keeps what each round adds. */
const filledShops = new Map<BenchmarkCase, Shop>();

/** Starts a case, warms it up, measures one burst, and audits what it stored. */
export async function takeTurn(
  arena: Arena,
  benchmarkCase: BenchmarkCase,
  seconds: number,
): Promise<Figures> {
  const shop = filledShops.get(benchmarkCase) ?? (await openShop(arena, benchmarkCase));
  const store = new Store(chooseDialect(parseSettings(shop.given)), 3);
  const processes: ServerProcess[] = [];
  try {
    if (filledShops.has(benchmarkCase)) await makeAuditDue(store, shop.campaignId);
    for (const args of benchmarkCase.programs)
      processes.push(await startProcess(args, environment(shop)));
    const listener = processes[0] as ServerProcess;
    const turn: Turn = {
      url: listener.url,
      adminKey: shop.given.adminKey as string,
      saleId: shop.campaignId,
      store,
      crowd: arena.crowd,
      burstSeconds: seconds,
    };
    const measured = await (benchmarkCase.scenario?.(turn) ??
      measure(arena, benchmarkCase, shop, listener, store, seconds));
    const figures = { ...measured, peakMemoryMb: listener.peakMemoryMb() };
    if (benchmarkCase.sale.blocks) await requireBlocksInForce(turn, benchmarkCase.sale.blocks);
    await Promise.all(processes.map((server) => server.stop()));
    await requireCleanAudit(store, shop.campaignId);
    return figures;
  } finally {
    await Promise.all(processes.map((server) => server.stop()));
    await store.close();
    await arena.stopServices();
  }
}

async function measure(
  { crowd }: Arena,
  benchmarkCase: BenchmarkCase,
  shop: Shop,
  server: ServerProcess,
  store: Store,
  seconds: number,
): ReturnType<Scenario> {
  let answered = 0;
  async function burst(length: number): Promise<Burst & { answers: number; startedAt: number }> {
    crowd.prepare(shop.shoppers, length);
    const startedAt = performance.now();
    const url = `${server.url}/v1/campaigns/${shop.campaignId}/orders`;
    const result = await crowd.send(url, shop.shoppers, length);
    const { [benchmarkCase.status]: answers = 0, ...others } = result.statuses;
    if (answers === 0 || result.socketErrors > 0 || Object.keys(others).length > 0) {
      throw new Error(`Every answer should be ${benchmarkCase.status}: ${JSON.stringify(result)}`);
    }
    shop.shoppers += result.tokensUsed;
    answered += answers;
    return { ...result, answers, startedAt };
  }

  crowd.prepare(shop.shoppers, warmUpSeconds + seconds);
  // What set-up left unwritten must not reach the disk during a burst.
  execFileSync("sync");
  await burst(warmUpSeconds);
  // The gate reads who has already won in the background, and is measured once it has.
  await sleep(benchmarkCase.sale.storedOrders / 200 + 600);

  const ordersBefore = await countOrders(store);
  const { answers, p99Ms, startedAt, seconds: sendingSeconds } = await burst(seconds);
  const elapsedSeconds = (performance.now() - startedAt) / 1000;
  const orders = (await countOrders(store)) - ordersBefore;
  if (benchmarkCase.counts === "orders" && benchmarkCase.status === 201 && orders < answers) {
    throw new Error(`${answers} shoppers were told yes, but only ${orders} orders were stored.`);
  }

  while (answered < (benchmarkCase.answersForMemory ?? 0)) await burst(seconds);
  const perSecond =
    benchmarkCase.counts === "orders" ? orders / elapsedSeconds : answers / sendingSeconds;
  return { perSecond, p99Ms };
}

async function openShop(arena: Arena, benchmarkCase: BenchmarkCase): Promise<Shop> {
  const given = await arena.freshSettings(benchmarkCase);
  const campaignId = await openSale(parseSettings(given), benchmarkCase.sale);
  const shop = { given, campaignId, shoppers: 0 };
  if (benchmarkCase.sale.storedOrders >= 100_000) filledShops.set(benchmarkCase, shop);
  return shop;
}

function environment({ given, campaignId }: Shop): NodeJS.ProcessEnv {
  const variables = Object.entries(given).map(([name, value]) => [
    variableOf(name as SettingName),
    value,
  ]);
  return { ...Object.fromEntries(variables), BENCH_CAMPAIGN_ID: campaignId };
}
