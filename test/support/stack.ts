import { rmSync } from "node:fs";
import { inject } from "vitest";
import { parseSettings } from "../../src/runtime/config/settings.ts";
import { startNode } from "../../src/start-node.ts";
import { chooseDialect } from "../../src/store/dialects/choose-dialect.ts";
import { Api, secrets } from "./api.ts";
import { makeDataFolder } from "./data-folder.ts";
import { copyDatabase, createDatabase, startRedis } from "./services.ts";

/** sqlite, postgres or mariadb: one node on that database. redis: two nodes on Redis and PostgreSQL. */
export const stackName = inject("stack") ?? "sqlite";

const emptyDatabase = () => createDatabase(inject("databaseServerUrl"));
/** A server copies a database several times faster than it migrates one. */
const migratedDatabase = () =>
  copyDatabase(inject("databaseServerUrl"), inject("migratedDatabaseUrl"));

/** An empty database of this stack's kind, with a Redis of its own on the redis stack. */
export async function createSite(makeDatabase = emptyDatabase) {
  const dataDir = makeDataFolder();
  const databaseUrl = stackName === "sqlite" ? undefined : await makeDatabase();
  const redis = stackName === "redis" ? await startRedis() : undefined;
  const given = {
    ...secrets,
    dataDir,
    databaseUrl,
    redisUrl: redis?.url,
    port: "0",
    logLevel: "silent",
    // Many tests damage records, or count statements.
    auditSeconds: "0",
    // No test may reach a real relay.
    beaconUrls: "none",
  };
  const nodes = [];

  return {
    redis,
    /** The settings as text, as an operator would give them. */
    given,

    /** Starts a node in this process. `wrapDialect` lets a test watch or disturb its SQL. */
    async startNode(overrides = {}, wrapDialect = (dialect) => dialect) {
      const settings = parseSettings({ ...given, ...overrides });
      const node = await startNode(settings, wrapDialect(chooseDialect(settings)));
      nodes.push(node);
      return node;
    },

    /** Runs a statement behind the product's back. */
    async sql(statement, parameters = []) {
      const connection = await chooseDialect(parseSettings(given)).connect("migrate");
      const { rows } = await connection
        .query(statement, parameters)
        .finally(() => connection.close());
      return rows;
    },

    async stop() {
      await Promise.all(nodes.map((node) => node.stop()));
      await redis?.stop();
      rmSync(dataDir, { recursive: true, force: true });
    },
  };
}

/** A site with this stack's nodes running, and a client that takes turns between them. */
export async function startStack(overrides = {}, wrapDialect = undefined) {
  const site = await createSite(migratedDatabase);
  const nodes = [await site.startNode(overrides, wrapDialect)];
  if (site.redis) nodes.push(await site.startNode(overrides, wrapDialect));
  return { ...site, nodes, api: new Api(nodes.map(({ url }) => url)) };
}
