import { expect, test } from "vitest";
import { migrate, requireMigrated, schemaVersion } from "../../src/store/migrations/migrate.ts";
import { Api, crowd } from "../support/api.ts";
import { runCli } from "../support/processes.ts";
import { numbersStored } from "../support/shoppers.ts";
import { dialectOf, siteForTest } from "../support/sites.ts";
import { intercepted, outage, waitingWithoutBlocking } from "../support/sql-tap.ts";

const listIndexes = {
  sqlite: "select tbl_name, name from sqlite_schema order by 1, 2",
  postgres: "select indexdef from pg_indexes where schemaname = 'public' order by 1",
  mysql: `select table_name, index_name, column_name from information_schema.statistics
    where table_schema = database() order by 1, 2, 3`,
};

const indexesOf = (site) => site.sql(listIndexes[dialectOf(site).name]);
const versionsOf = async (site) => (await site.sql("select version from migrations")).length;

test("migrating again changes nothing, and keeps the orders", async () => {
  const site = await siteForTest();
  expect(await migrate(dialectOf(site))).toBe(0);
  const api = new Api((await site.startNode()).url);
  const id = await api.sale();
  const { body: order } = await api.order(id, "ann");
  const indexes = await indexesOf(site);

  expect(await migrate(dialectOf(site))).toBe(schemaVersion);

  expect(await indexesOf(site)).toEqual(indexes);
  expect(await numbersStored(api, id)).toEqual([order.no]);
});

test("of several migrations at once, one does the work and the others wait for it", async () => {
  const site = await siteForTest();

  const found = await crowd(4, () => migrate(waitingWithoutBlocking(dialectOf(site))));

  expect(found.sort()).toEqual([0, schemaVersion, schemaVersion, schemaVersion]);
  expect(await versionsOf(site)).toBe(schemaVersion);
});

test("two processes can migrate an empty database at once", async () => {
  const site = await siteForTest();

  const runs = await crowd(2, () => runCli(["migrate"], { given: site.given }));

  expect(runs).toMatchObject(Array(2).fill({ code: 0, stderr: "" }));
  expect(await versionsOf(site)).toBe(schemaVersion);
});

test("a migration that is cut short after any of its steps can be run again", async () => {
  const [site, undisturbed] = [await siteForTest(), await siteForTest()];
  const cutAfter = new Set();
  // Each run gets one step further than the last.
  const dying = intercepted(dialectOf(site), async ({ sql }, send) => {
    const result = await send();
    if (!/^(create|alter|insert)/.test(sql) || cutAfter.has(sql)) return result;
    cutAfter.add(sql);
    throw outage();
  });

  const run = () => migrate(dying).catch((error) => error.message);
  let outcome = await run();
  await expect(requireMigrated(dialectOf(site))).rejects.toThrow("rushgate migrate");
  while (/the test cut the connection/.test(outcome)) outcome = await run();

  expect(outcome).toBeTypeOf("number");
  expect(cutAfter.size).toBeGreaterThan(10);
  await migrate(dialectOf(undisturbed));
  expect(await indexesOf(site)).toEqual(await indexesOf(undisturbed));
  const api = new Api((await site.startNode()).url);
  expect((await api.order(await api.sale(), "ann")).status).toBe(201);
});

test("a database from a newer Rushgate is refused, with the remedy", async () => {
  const site = await siteForTest();
  await migrate(dialectOf(site));
  await site.sql(`insert into migrations (version, applied_at) values (${schemaVersion + 1}, 0)`);

  await expect(site.startNode()).rejects.toThrow("Upgrade Rushgate");
  await expect(requireMigrated(dialectOf(site))).rejects.toThrow("Upgrade Rushgate");
});
