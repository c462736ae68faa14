import { rmSync } from "node:fs";
import { join } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { prove, until } from "../waiting.ts";
import { inWorkersBatch } from "./moments.ts";

const keysOfSale = (server, { sale }) => server.call("keys", `*{${sale.id}}*`);

function primaryOfSale({ stack, campaigns }) {
  return until("Redis had the sale's keys", async () => {
    for (const server of await stack.redis.primaries()) {
      if ((await keysOfSale(server, campaigns)).length > 0) return server;
    }
    return undefined;
  });
}

/** The first flush takes a lane from under a batch, and the others fall where they may. */
export async function flushRedis(chaos) {
  const { stack, campaigns, random } = chaos;
  const [owner, primaries] = [await primaryOfSale(chaos), await stack.redis.primaries()];
  const flush = () => Promise.all(primaries.map((server) => server.call("flushall")));
  await inWorkersBatch(chaos, random.pick(["reading", "committed"]), async () => {
    const marker = `{${campaigns.sale.id}}:marker`;
    await owner.call("set", marker, "there");
    await flush();
    prove((await owner.call("get", marker)) === null, "Redis lost its keys");
  });
  for (let more = random.between(0, 3); more > 0; more--) {
    await sleep(random.between(50, 400));
    await flush();
  }
  return {};
}

export async function killRedis({ stack }) {
  const [server] = stack.redis.servers;
  await server.crash();
  prove(server.process.signalCode === "SIGKILL", "Redis died of SIGKILL");
  return { fix: () => server.revive() };
}

/** The snapshot has a lane with commands that are decided by the time that it comes back. */
export async function rollRedisBack(chaos) {
  const [server] = chaos.stack.redis.servers;
  await server.call("set", "marker", "old");
  await inWorkersBatch(chaos, "reading", () => server.call("save"));
  await server.call("set", "marker", "new");
  await sleep(chaos.random.between(300, 1200));
  await server.crash();
  await server.revive();
  await until("Redis came back from its snapshot", async () => {
    return (await server.call("get", "marker").catch(() => null)) === "old";
  });
  rmSync(join(server.folder, "dump.rdb"));
  return {};
}

export async function fillRedis(chaos) {
  const server = await primaryOfSale(chaos);
  await server.call("config", "resetstat");
  await server.call("config", "set", "maxmemory", "1");
  await until("Redis refused a node for want of memory", async () =>
    (await server.call("info", "errorstats")).includes("errorstat_OOM"),
  );
  return { fix: () => server.call("config", "set", "maxmemory", "0") };
}

/** Kills the primary that has the sale, and waits for a replica to take its place. */
export async function failRedisOver(chaos) {
  const { redis } = chaos.stack;
  const [lost, before] = [await primaryOfSale(chaos), await redis.primaries()];
  await lost.crash();
  const isNew = (server) => !before.includes(server);
  const promoted = await until(
    "a replica was promoted",
    async () => (await redis.primaries()).find(isNew),
    {
      everyMs: 200,
    },
  );
  async function fix() {
    await lost.revive();
    // The sentinels would tell it the same, after some ten seconds.
    if (redis.sentinels) await lost.call("replicaof", "127.0.0.1", promoted.port);
  }
  return { fix };
}
