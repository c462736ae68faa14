import { mkdtempSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import pg from "pg";
import { expect, onTestFinished, test } from "vitest";
import { parseSettings } from "../../src/runtime/config/settings.ts";
import { chooseDialect } from "../../src/store/dialects/choose-dialect.ts";
import { requireMigrated } from "../../src/store/migrations/migrate.ts";
import { Api, crowd, tally } from "../support/api.ts";
import { findProgram, freePort, supervise } from "../support/services.ts";
import { siteForTest } from "../support/sites.ts";

async function ask(url, statement) {
  const client = new pg.Client(url).on("error", () => {});
  await client.connect();
  return (await client.query(statement).finally(() => client.end())).rows;
}

/** Gives the URL of the site's database through a PgBouncer with these settings. */
async function startPgBouncer({ given }, settings) {
  const direct = new URL(given.databaseUrl);
  const [folder, port] = [mkdtempSync(join(tmpdir(), "rushgate-pgbouncer-")), await freePort()];
  const file = join(folder, "pgbouncer.ini");
  const lines = [
    "[databases]",
    `* = host=${direct.hostname} port=${direct.port} user=${direct.username}`,
    "[pgbouncer]",
    "listen_addr = 127.0.0.1",
    `listen_port = ${port}`,
    "unix_socket_dir =",
    "auth_type = any",
    // It refuses to run as root.
    ...(process.getuid() === 0 ? ["user = nobody"] : []),
    ...settings,
  ];
  writeFileSync(file, lines.join("\n"));
  const url = Object.assign(direct, { port }).href;
  const program = [findProgram("pgbouncer", "pgbouncer"), [file], {}];
  const pooler = await supervise(url, folder, program, "SIGKILL", () => ask(url, "select 1"));
  onTestFinished(pooler.stop);
  return url;
}

test("a node migrates and sells through PgBouncer in session mode", async () => {
  const site = await siteForTest();
  const databaseUrl = await startPgBouncer(site, ["pool_mode = session"]);
  const node = await site.startNode({ databaseUrl });
  const api = new Api(node.url);
  const id = await api.sale({ stock: 5 });

  const answers = await crowd(20, (index) => api.order(id, `buyer-${index}`));

  expect(tally(answers)["201"]).toBe(5);
  await api.expectCleanAudit(id);
  await node.stop();
});

test.each(
  [
    ["pool_mode = transaction"],
    ["pool_mode = transaction", "default_pool_size = 1"],
    ["pool_mode = transaction", "server_round_robin = 1", "default_pool_size = 2"],
    ["pool_mode = transaction", "server_reset_query_always = 1"],
    ["pool_mode = statement"],
  ].map((settings) => [settings]),
)("PgBouncer with %j is refused, and nothing is changed", async (settings) => {
  const site = await siteForTest();
  const databaseUrl = await startPgBouncer(site, settings);
  // Fills the pool, as other applications would.
  await crowd(2, () => ask(databaseUrl, "select pg_sleep(0.05)"));
  const refusal = /pooler in transaction or statement mode.*pool_mode = session/;

  await expect(site.startNode({ databaseUrl })).rejects.toThrow(refusal);
  const dialect = chooseDialect(parseSettings({ databaseUrl }));
  await expect(requireMigrated(dialect)).rejects.toThrow(refusal);

  expect(await ask(databaseUrl, "show enable_seqscan")).toEqual([{ enable_seqscan: "on" }]);
  expect(await site.sql("select 1 from pg_tables where schemaname = 'public'")).toEqual([]);
});
