import { Redis } from "ioredis";
import { onTestFinished } from "vitest";
import { parseSettings } from "../../src/runtime/config/settings.ts";
import { chooseDialect } from "../../src/store/dialects/choose-dialect.ts";
import { createSite, stackName, startStack } from "./stack.ts";

/** For tests that keep a statement back, and must not have the database give up meanwhile. */
export const patient = { databaseTimeoutMs: "60000" };

/** A site that lasts as long as the present test. */
export async function siteForTest() {
  const site = await createSite();
  onTestFinished(site.stop);
  return site;
}

/** A running stack that lasts as long as the present test. */
export async function stackForTest(overrides, wrapDialect) {
  const stack = await startStack(overrides, wrapDialect);
  onTestFinished(stack.stop);
  return stack;
}

/** Replaces a stack's nodes with ones that remember nothing, and empties its Redis. */
export async function restart(stack, wrapDialect, overrides = {}) {
  await Promise.all(stack.nodes.map((node) => node.stop()));
  if (stack.redis) await redisClient(stack).flushall();
  for (const index of stack.nodes.keys())
    stack.nodes[index] = await stack.startNode(overrides, wrapDialect);
  stack.api.urls = stack.nodes.map(({ url }) => url);
}

export function dialectOf(site) {
  return chooseDialect(parseSettings(site.given));
}

/** A connection of the test's own, with no timeouts. */
export async function connectTo(site) {
  const connection = await dialectOf(site).connect("migrate");
  onTestFinished(() => connection.close());
  return connection;
}

export function redisClient(site) {
  const client = new Redis(site.redis.url).on("error", () => {});
  onTestFinished(() => client.disconnect());
  return client;
}

/** The server's own list of the other connections to this connection's database. */
export async function otherConnections(connection) {
  const { rows } = await connection.query(
    stackName === "mariadb"
      ? `select id from information_schema.processlist
          where db = database() and id <> connection_id()`
      : `select pid as id from pg_stat_activity where datname = current_database()
          and backend_type = 'client backend' and pid <> pg_backend_pid()`,
  );
  return rows;
}

/** Announces a worker that does nothing, so that api nodes do not take over its work. */
export async function announceIdleWorker(site) {
  const [{ id }] = await site.sql("select id from installation");
  const redis = redisClient(site);
  const announcement = JSON.stringify({ name: "idle", lanes: 1000 });
  const announce = () => redis.publish(`rushgate:${id}:2:workers:0`, announcement).catch(() => {});
  const announcing = setInterval(announce, 100);
  onTestFinished(() => clearInterval(announcing));
  await announce();
}
