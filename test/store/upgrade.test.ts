import { expect, test } from "vitest";
import { createSales } from "../../src/store/migrations/0001-sales.ts";
import { migrate, requireMigrated } from "../../src/store/migrations/migrate.ts";
import { schemaEditor } from "../../src/store/migrations/schema-editor.ts";
import { Api } from "../support/api.ts";
import { signInAsNew } from "../support/operators.ts";
import { upload } from "../support/pictures.ts";
import { connectTo, dialectOf, siteForTest } from "../support/sites.ts";
import { intercepted, outage } from "../support/sql-tap.ts";

const firstTables = ["installation", "campaigns", "items", "orders", "ledger", "confirmations"];

/** A database that only the first migration has run on, holding a sale that was made elsewhere. */
async function aSiteAtVersionOne() {
  const [source, site] = [await siteForTest(), await siteForTest()];
  const node = await source.startNode();
  const api = new Api(node.url);
  const id = await api.sale();
  const { body: held } = await api.order(id, "ann", { key: "ann" });
  await api.confirm((await api.order(id, "bob")).body);
  const before = await recordsOf(api, id);
  await node.stop();

  const connection = await connectTo(site);
  const schema = await schemaEditor(dialectOf(site).schema, connection);
  await createSales(schema);
  await schema.createTable(
    "migrations",
    "version bigint not null primary key, applied_at bigint not null",
  );
  await connection.insert("migrations", [{ version: 1, applied_at: 0 }]);
  for (const table of firstTables) {
    const rows = await source.sql(`select * from ${table}`);
    await connection.insert(
      table,
      rows.map(({ pictures: _many, picture: _one, ...row }) => row),
    );
  }
  return { site, id, held, before };
}

async function recordsOf(api, id) {
  const { body: campaign } = await api.admin("GET", `/campaigns/${id}`);
  return [
    campaign,
    await api.all(`/campaigns/${id}/orders`),
    await api.all(`/campaigns/${id}/ledger`),
  ];
}

async function expectWholeAndWorking({ site, id, held, before }) {
  const api = new Api((await site.startNode()).url);
  expect(await recordsOf(api, id)).toEqual(before);
  expect((await api.order(id, "ann", { key: "ann" })).body).toEqual(held);
  expect((await api.order(id, "cat")).status).toBe(201);
  await api.expectCleanAudit(id);

  const owner = await signInAsNew(api, "olga", "owner");
  const pictures = [(await upload(api)).body.id];
  const edited = await owner.send("PATCH", `/v1/admin/campaigns/${id}`, { pictures });
  expect(edited.body).toMatchObject({ pictures, items: [{ picture: null }] });
}

test("a database from before accounts is migrated at start, with its sales whole", async () => {
  const old = await aSiteAtVersionOne();
  await expect(requireMigrated(dialectOf(old.site))).rejects.toThrow("schema version 1");

  await expectWholeAndWorking(old);
});

test("that migration can be cut short after any of its steps, and run again", async () => {
  const old = await aSiteAtVersionOne();
  const cutAfter = new Set();
  const dying = intercepted(dialectOf(old.site), async ({ sql }, send) => {
    const result = await send();
    if (!/^(create|alter)/.test(sql) || cutAfter.has(sql)) return result;
    cutAfter.add(sql);
    throw outage();
  });

  const run = () => migrate(dying).catch((error) => error.message);
  let outcome = await run();
  while (/the test cut the connection/.test(outcome)) outcome = await run();

  expect(outcome).toBe(1);
  expect([...cutAfter].filter((sql) => sql.startsWith("alter"))).toHaveLength(2);
  await expectWholeAndWorking(old);
});
