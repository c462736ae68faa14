import {
  chownSync,
  copyFileSync,
  existsSync,
  readdirSync,
  readFileSync,
  statSync,
  writeFileSync,
} from "node:fs";
import { join } from "node:path";
import { gunzipSync } from "node:zlib";
import Database from "better-sqlite3";
import { describe, expect, test } from "vitest";
import { publish } from "../../src/ops/backup/drafts.ts";
import { makeBackup } from "../../src/ops/backup/make-backup.ts";
import { restoreBackup } from "../../src/ops/backup/restore-backup.ts";
import { parseSettings } from "../../src/runtime/config/settings.ts";
import { schemaVersion } from "../../src/store/migrations/migrate.ts";
import { Api, secrets } from "../support/api.ts";
import { aBusyShop } from "../support/busy-shop.ts";
import { runCli, spawnNode } from "../support/processes.ts";
import { scratchFolder } from "../support/scratch-folder.ts";
import { connectTo, siteForTest } from "../support/sites.ts";
import { allowLoopback } from "../support/webhooks.ts";

const noVariables = { jwtSecret: "", secret: "", adminKey: "" };
const database = "rushgate.sqlite";

const modeOf = (file) => statSync(file).mode & 0o777;
const filesIn = (folder) =>
  Object.fromEntries(
    readdirSync(folder).map((name) => [name, readFileSync(join(folder, name), "latin1")]),
  );
const restore = (file, given, options = {}) => restoreBackup(file, parseSettings(given), options);

/** A site whose secrets are in its folder, where a first start would have generated them. */
async function aSite() {
  const site = await siteForTest();
  const { dataDir } = site.given;
  writeFileSync(join(dataDir, "secrets.json"), JSON.stringify(secrets));
  return { ...site, dataDir, file: join(scratchFolder(), "shop.backup") };
}

/** A stopped site with one order, and its backup. */
async function aBackedUpSite(variables = noVariables) {
  const site = await aSite();
  const node = await site.startNode(variables);
  const api = new Api(node.url);
  const id = await api.sale({ holdSeconds: 3600 });
  await api.order(id, "ann");
  await node.stop();
  await makeBackup(site.dataDir, site.file);
  return { ...site, id };
}

async function buyersAt(site, dataDir, id) {
  const node = await site.startNode({ ...noVariables, dataDir });
  const api = new Api(node.url);
  await api.expectCleanAudit(id);
  const orders = await api.all(`/campaigns/${id}/orders`);
  await node.stop();
  return orders.map(({ userId }) => userId);
}

test("a backup made during a sale is a whole shop when restored elsewhere", async () => {
  const { file, dataDir, startNode } = await aSite();
  const node = await startNode({ ...noVariables, ...allowLoopback });
  const shop = await aBusyShop(new Api(node.url));

  const before = await shop.sellDuring(async () => {
    const backup = await runCli(["backup", file], { given: { dataDir } });
    expect(backup).toMatchObject({
      code: 0,
      stdout: expect.stringMatching(/^Wrote and verified .*\n$/),
    });
  });
  await node.stop();
  const elsewhere = join(scratchFolder(), "new", "data");
  const restored = await runCli(["restore", file, "--data-dir", elsewhere]);

  expect(restored).toMatchObject({ code: 0, stderr: "" });
  expect(readdirSync(join(file, ".."))).toEqual(["shop.backup"]);
  expect(readdirSync(elsewhere).sort()).toEqual([database, "secrets.json"]);
  for (const made of [file, join(elsewhere, database), join(elsewhere, "secrets.json")])
    expect(modeOf(made), made).toBe(0o600);
  const revived = await startNode({ ...noVariables, ...allowLoopback, dataDir: elsewhere });
  await shop.expectWholeAt(revived, before);
  await revived.stop();
});

describe("backing up", () => {
  test("needs no write lock, and leaves out what is not committed", async () => {
    const site = await aBackedUpSite();
    const writer = await connectTo(site);
    await writer.query("begin immediate");
    await writer.query("delete from orders");

    expect(await makeBackup(site.dataDir, `${site.file}.2`)).toMatchObject({ orders: 1 });
  });

  test("never overwrites a file, even one that appears meanwhile", async () => {
    const { file, dataDir } = await aBackedUpSite();
    const first = readFileSync(file);

    await expect(makeBackup(dataDir, file)).rejects.toThrow("exists already");
    expect(() => publish(join(dataDir, "secrets.json"), file)).toThrow("EEXIST");
    expect(readFileSync(file).equals(first)).toBe(true);
  });

  test("fails on a database whose rows and indexes disagree, and leaves no file", async () => {
    const { dataDir } = await aBackedUpSite();
    const db = new Database(join(dataDir, database));
    const page = db
      .prepare("select rootpage from sqlite_schema where name = 'orders'")
      .pluck()
      .get();
    const pageAt = (page - 1) * db.pragma("page_size", { simple: true });
    db.close();
    const bytes = readFileSync(join(dataDir, database));
    bytes.write("eve", bytes.indexOf("ann", pageAt));
    writeFileSync(join(dataDir, database), bytes);
    const folder = scratchFolder();

    const { code, stderr } = await runCli(["backup", join(folder, "b")], { given: { dataDir } });

    expect([code, stderr]).toEqual([
      2,
      expect.stringMatching(/^rushgate: Cannot back up .*damaged.*\n$/),
    ]);
    expect(readdirSync(folder)).toEqual([]);
  });

  test("creates no database where there is none", async () => {
    const folder = scratchFolder();

    await expect(makeBackup(folder, join(folder, "b"))).rejects.toThrow("RUSHGATE_DATA_DIR");
    expect(readdirSync(folder)).toEqual([]);
  });

  test("takes an old schema as it is, which a node migrates after the restore", async () => {
    const site = await aSite();
    const stored = (name) => readFileSync(new URL(`stored/schema-1.${name}`, import.meta.url));
    writeFileSync(join(site.dataDir, database), gunzipSync(stored("sqlite.gz")));
    const dataDir = scratchFolder();

    await makeBackup(site.dataDir, site.file);

    expect(await restore(site.file, { dataDir })).toMatchObject({ schemaVersion: 1 });
    const { closed } = JSON.parse(stored("json")).campaigns;
    expect(await buyersAt(site, dataDir, closed)).toEqual(["slow", "revived"]);
  });
});

describe("restoring", () => {
  test("refuses a file with any byte changed, one cut short, and one of another kind", async () => {
    const { file, dataDir: original } = await aBackedUpSite();
    const sound = readFileSync(file);
    const changedAt = (index) => Buffer.from(sound).fill(sound.at(index) ^ 1, index, index + 1);
    const inText = [sound.indexOf("A sale"), sound.indexOf(secrets.adminKey)];
    const atEnd = [1, 30, 52].map((back) => sound.length - back);
    const dataDir = scratchFolder();

    for (const bytes of [
      ...[0, ...inText, ...atEnd].map(changedAt),
      sound.subarray(0, -1),
      Buffer.alloc(0),
      readFileSync(join(original, database)),
    ]) {
      writeFileSync(file, bytes);
      await expect(restore(file, { dataDir })).rejects.toThrow(/damaged|cut short/);
    }

    const { code, stderr } = await runCli(["restore", file], { given: { dataDir } });
    expect([code, stderr]).toEqual([1, expect.stringContaining("not made by `rushgate backup`")]);
    expect(readdirSync(dataDir)).toEqual([]);
  });

  test("refuses a newer schema, and leaves the data that it was to replace", async () => {
    const { file, dataDir, sql } = await aBackedUpSite();
    await sql("insert into migrations values (?, 0)", [schemaVersion + 1]);
    await makeBackup(dataDir, `${file}.newer`);
    await sql("delete from migrations where version > ?", [schemaVersion]);
    const before = filesIn(dataDir);

    await expect(restore(`${file}.newer`, { dataDir }, { replace: true })).rejects.toThrow(
      "Upgrade Rushgate",
    );
    expect(filesIn(dataDir)).toEqual(before);
  });

  test("refuses a running node's folder, and keeps aside all that a killed one left", async () => {
    const site = await aBackedUpSite();
    const { file, dataDir, id } = site;
    const node = await spawnNode({ dataDir });
    const api = new Api(node.url);
    await api.order(id, "bob");

    await expect(restore(file, { dataDir }, { replace: true })).rejects.toThrow("Stop it first");
    expect((await api.order(id, "cat")).status).toBe(201);
    node.child.kill("SIGKILL");
    await node.ended;
    const logsOnly = scratchFolder();
    for (const log of [`${database}-wal`, `${database}-shm`])
      copyFileSync(join(dataDir, log), join(logsOnly, log));

    const { code, stdout } = await runCli(["restore", file, "--replace"], { given: { dataDir } });
    await restore(file, { dataDir: logsOnly });

    expect(code).toBe(0);
    const [, aside] = /before is in (.*)\.\n/.exec(stdout);
    expect(await buyersAt(site, aside, id)).toEqual(["ann", "bob", "cat"]);
    expect(await buyersAt(site, dataDir, id)).toEqual(["ann"]);
    expect(await buyersAt(site, logsOnly, id)).toEqual(["ann"]);
  });

  test.each([
    ["a ruined database", { [database]: "not a database ".repeat(1000) }],
    ["an emptied database with a log", { [database]: "", [`${database}-wal`]: "a log" }],
    ["secrets alone", { "secrets.json": "other secrets" }],
  ])("replaces %s only when told to, and loses nothing", async (_, files) => {
    const site = await aBackedUpSite();
    const dataDir = scratchFolder();
    for (const [name, text] of Object.entries(files)) writeFileSync(join(dataDir, name), text);

    await expect(restore(site.file, { dataDir })).rejects.toThrow("--replace");
    expect(filesIn(dataDir)).toEqual(files);
    const { aside } = await restore(site.file, { dataDir }, { replace: true });

    expect(filesIn(aside)).toEqual(files);
    expect(await buyersAt(site, dataDir, site.id)).toEqual(["ann"]);
  });

  test("leaves the files with the folder's owner, also when root does it", async () => {
    const { file } = await aBackedUpSite();
    const dataDir = scratchFolder();
    if (process.getuid() === 0) chownSync(dataDir, 1000, 1000);
    writeFileSync(join(dataDir, database), "");

    await restore(file, { dataDir }, { replace: true });

    expect(readdirSync(dataDir)).toHaveLength(3);
    for (const name of readdirSync(dataDir))
      expect(statSync(join(dataDir, name)).uid).toBe(statSync(dataDir).uid);
  });
});

describe("a secret that was given as a variable", () => {
  const secret = "a-secret-that-is-only-in-the-environment";

  test("stays out of the backup, and both commands name it", async () => {
    const site = await aBackedUpSite({ ...noVariables, secret });
    const [file, dataDir] = [`${site.file}.2`, scratchFolder()];

    const backup = await runCli(["backup", file], { given: { dataDir: site.dataDir, secret } });

    expect(backup.stdout).toContain("does not hold RUSHGATE_SECRET.");
    expect(readFileSync(file).includes(secret)).toBe(false);
    for (const given of [{}, { secret: `${secret}-mistyped` }])
      await expect(restore(file, { dataDir, ...given })).rejects.toThrow("Set RUSHGATE_SECRET to");
    expect(readdirSync(dataDir)).toEqual([]);
    expect((await runCli(["restore", file], { given: { dataDir, secret } })).code).toBe(0);
    const node = await site.startNode({ ...noVariables, dataDir, secret });
    expect(await new Api(node.url).stock(site.id)).toMatchObject({ held: 1 });
    await node.stop();
  });

  test("can be given up when it is lost, and the orders are still restored", async () => {
    const site = await siteForTest();
    const node = await site.startNode();
    const id = await new Api(node.url).sale();
    const [file, dataDir] = [join(scratchFolder(), "b"), scratchFolder()];
    await new Api(node.url).order(id, "ann");
    await makeBackup(site.given.dataDir, file);
    await expect(restore(file, { dataDir })).rejects.toThrow(
      "Set RUSHGATE_JWT_SECRET and RUSHGATE_SECRET to",
    );

    const { stdout } = await runCli(["restore", file, "--without-secrets"], { given: { dataDir } });

    expect(stdout).toMatch(/no admin key.*without RUSHGATE_JWT_SECRET and RUSHGATE_SECRET/s);
    expect(existsSync(join(dataDir, "secrets.json"))).toBe(false);
    const renewed = { dataDir, secret, jwtSecret: `${secret}-too` };
    await runCli(["migrate", "--adopt-secrets", "--discard-encrypted"], { given: renewed });
    const revived = await site.startNode(renewed);
    expect(await new Api(revived.url).all("/orders")).toMatchObject([{ userId: "ann" }]);
    await revived.stop();
  });
});

test.each([
  ["backup", "postgres", "pg_dump"],
  ["restore", "mysql", "mysql client"],
])("%s with a %s server names the tool to use instead", async (command, scheme, tool) => {
  const cwd = scratchFolder();
  const given = { databaseUrl: `${scheme}://shop:a-password@127.0.0.1:1/shop` };

  const { code, stderr } = await runCli([command, "file"], { given, cwd });

  expect([code, stderr]).toEqual([2, expect.stringContaining(tool)]);
  expect(stderr).not.toContain("a-password");
  expect(readdirSync(cwd)).toEqual([]);
});
