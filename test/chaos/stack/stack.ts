import { randomBytes } from "node:crypto";
import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join, resolve } from "node:path";
import { fileURLToPath } from "node:url";
import { mockServers } from "../../support/providers/index.ts";
import { redisTopologies } from "../../support/redis-topologies.ts";
import { createDatabase, startMariaDb, startPostgres } from "../../support/services.ts";
import { Node } from "./node.ts";
import { startProxy, throughProxy } from "./proxy.ts";
import { SqlWire } from "./sql-wire.ts";

const databaseServers = { postgres: startPostgres, mariadb: startMariaDb };
const build = resolve(
  process.env.RUSHGATE_TEST_BUILD || fileURLToPath(new URL("../../../dist", import.meta.url)),
);
const portOf = (url) => Number(new URL(url).port);

export const runningStacks = new Set();

/**
 * Starts the servers and nodes of a stack named like `postgres+cluster`. With no Redis in its
 * name it has one node, and otherwise two of each role. Every timeout is at its default.
 */
export async function startStack(name) {
  const stops = [];
  /** Whatever has started is stopped with the stack, last first. */
  const keep = async (starting) => {
    const started = await starting;
    stops.push(() => started.stop());
    return started;
  };
  const stack = {
    name,
    log: [],
    wire: new SqlWire(),
    keep,
    async stop() {
      while (stops.length > 0) await stops.pop()();
      runningStacks.delete(stack);
    },
  };
  runningStacks.add(stack);
  try {
    await startServers(stack, keep);
    await startNodes(stack, keep);
    return stack;
  } catch (error) {
    await stack.stop();
    throw error;
  }
}

async function startServers(stack, keep) {
  const [database, topology] = stack.name.split("+");
  const dataDir = mkdtempSync(join(tmpdir(), "rushgate-chaos-"));
  await keep({ stop: () => rmSync(dataDir, { recursive: true, force: true }) });
  const secret = () => randomBytes(24).toString("hex");
  stack.settings = {
    dataDir,
    auditSeconds: "2",
    publicUrl: "https://shop.example",
    jwtSecret: secret(),
    secret: secret(),
    adminKey: secret(),
  };
  stack.providers = {};
  for (const [name, start] of Object.entries(mockServers)) {
    stack.providers[name] = await keep(start());
    Object.assign(stack.settings, stack.providers[name].settings);
  }
  if (topology) stack.redis = await keep(redisTopologies[topology]());
  if (database !== "sqlite") stack.database = await keep(databaseServers[database]());
  /** A URL, or SQLite's file. */
  stack.store = stack.database
    ? await createDatabase(stack.database.url)
    : join(dataDir, "rushgate.sqlite");
}

async function startNodes(stack, keep) {
  const { redis, log } = stack;
  const names = redis ? ["api-1", "api-2", "worker-1", "worker-2"] : ["all"];
  stack.nodes = names.map((name) => new Node(name, name.split("-")[0], { build, log }));
  stack.apis = stack.nodes.filter(({ role }) => role !== "worker");

  for (const node of stack.nodes) {
    Object.assign(node.settings, stack.settings, redis?.settings);
    if (node.role !== "worker") node.httpProxy = await keep(startProxy(() => node.port));
    if (stack.database) {
      // A failover changes the store.
      node.databaseProxy = await keep(
        startProxy(() => portOf(stack.store), stack.wire.follow(node)),
      );
      node.settings.databaseUrl = throughProxy(stack.store, node.databaseProxy);
    }
    // A Cluster or a sentinel would tell the node the way round a proxy.
    if (redis?.servers.length === 1) {
      node.redisProxy = await keep(startProxy(() => portOf(redis.settings.redisUrl)));
      node.settings.redisUrl = throughProxy(redis.settings.redisUrl, node.redisProxy);
    }
    await keep({ stop: () => node.end("SIGKILL") });
  }
  await Promise.all(stack.nodes.map((node) => node.start()));
}
