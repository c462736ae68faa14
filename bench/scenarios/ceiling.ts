import { setTimeout as sleep } from "node:timers/promises";
import { sql } from "kysely";
import type { Given } from "../arena.ts";
import { quantile, timed, untilWarm } from "../measure.ts";
import { countOrders } from "../sale.ts";
import { script, startProcess } from "../server-process.ts";
import type { Companion, Scenario } from "../turn.ts";

/** Puts a proxy before the database, which adds 1 ms to each round trip. */
export async function startDelay({ databaseUrl }: Given): Promise<Companion> {
  const url = new URL(databaseUrl as string);
  const proxy = await startProcess([...script("programs/delaying-proxy"), url.port], {});
  url.host = proxy.url;
  return { settings: { databaseUrl: url.href }, stop: proxy.stop };
}

/** For a server that keeps its own lane full. The round trip is timed under that load, in the warm-up. */
export const watchWriter: Scenario = async (turn) => {
  const { store, saleId } = turn;
  const trips = await store.read(async ({ db }) => {
    const times: number[] = [];
    while (times.length < 500) times.push(await timed(() => sql`select 1`.execute(db)));
    return times;
  });
  await untilWarm(turn);
  // A count is of the moment when it begins.
  const [startedAt, before] = [performance.now(), await countOrders(store, [saleId])];
  await sleep(turn.burstSeconds * 1000);
  const [endedAt, after] = [performance.now(), await countOrders(store, [saleId])];
  if (after === before) throw new Error("The writer stored nothing.");
  const more =
    store.dialect.name === "sqlite" ? undefined : { "Round trip, ms": quantile(trips, 0.5) };
  return { perSecond: ((after - before) * 1000) / (endedAt - startedAt), more };
};
