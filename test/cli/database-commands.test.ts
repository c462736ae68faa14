import { readdirSync, writeFileSync } from "node:fs";
import Database from "better-sqlite3";
import { expect, onTestFinished, test } from "vitest";
import { parseSettings } from "../../src/runtime/config/settings.ts";
import { startNode } from "../../src/start-node.ts";
import { sqliteFile } from "../../src/store/dialects/choose-dialect.ts";
import { Api, secrets } from "../support/api.ts";
import { runCli } from "../support/processes.ts";
import { scratchFolder } from "../support/scratch-folder.ts";

function tamper(dataDir, statement, ...parameters) {
  const database = new Database(sqliteFile(dataDir));
  database.prepare(statement).run(parameters);
  database.close();
}

test("migrate sets up a database, can be repeated, and refuses a newer one", async () => {
  const dataDir = `${scratchFolder()}/new/folder`;
  const migrate = () => runCli(["migrate", "--data-dir", dataDir]);

  expect(await migrate()).toMatchObject({ code: 0, stdout: expect.stringContaining("Migrated") });
  expect(await migrate()).toMatchObject({ code: 0, stdout: expect.stringContaining("up to date") });

  tamper(dataDir, "insert into migrations values (9999, 0)");
  expect(await migrate()).toMatchObject({ code: 2, stderr: expect.stringContaining("Upgrade") });
});

test("audit exits 0 beside a running node, and 1 once the counters are tampered with", async () => {
  const dataDir = scratchFolder();
  const node = await startNode(
    parseSettings({ ...secrets, dataDir, port: "0", logLevel: "silent" }),
  );
  onTestFinished(() => node.stop());
  const api = new Api(node.url);
  const [sound, damaged] = [await api.sale(), await api.sale()];
  await api.order(damaged, "ann");
  const audit = (...ids) => runCli(["audit", ...ids], { given: { dataDir } });

  expect(await audit()).toMatchObject({ code: 0, stdout: expect.stringContaining("checked: 2") });

  tamper(dataDir, "update items set available = 10, held = 0 where campaign_id = ?", damaged);
  const { code, stdout } = await audit();
  expect(code).toBe(1);
  expect(stdout).toContain(`${sound} ok`);
  expect(stdout).toMatch(new RegExp(`${damaged} MISMATCH\n  .*held`));

  expect((await audit(sound)).code).toBe(0);
  expect(await audit("typo")).toMatchObject({ code: 2, stderr: expect.stringContaining("typo") });
});

test("audit exits 2 where there is no database, and makes none", async () => {
  const cwd = scratchFolder();

  const { code, stderr } = await runCli(["audit"], { cwd });

  expect(code).toBe(2);
  expect(stderr).toContain("RUSHGATE_DATA_DIR");
  expect(readdirSync(cwd)).toEqual([]);
});

test.each([
  ["has no schema yet", "", "rushgate migrate"],
  ["is not one", "Plain text, and more of it than a header. ".repeat(9), "not a database"],
])("audit exits 2 on a database that %s", async (_, content, cause) => {
  const dataDir = scratchFolder();
  writeFileSync(sqliteFile(dataDir), content);

  const { code, stderr } = await runCli(["audit"], { given: { dataDir } });

  expect(code).toBe(2);
  expect(stderr).toContain(cause);
});
