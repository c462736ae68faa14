import { describe, expect, inject, onTestFinished, test } from "vitest";
import { builtInIdPrefix } from "../../src/core/built-in-ids.ts";
import { createSales } from "../../src/store/migrations/0001-sales.ts";
import { createAccounts } from "../../src/store/migrations/0002-accounts.ts";
import { createPayments } from "../../src/store/migrations/0003-payments.ts";
import { createTicketing } from "../../src/store/migrations/0004-ticketing.ts";
import { createTasks } from "../../src/store/migrations/0005-tasks.ts";
import { migrate, requireMigrated, schemaVersion } from "../../src/store/migrations/migrate.ts";
import { schemaEditor } from "../../src/store/migrations/schema-editor.ts";
import { Api } from "../support/api.ts";
import { signInByCode, startCouriers } from "../support/mock-servers.ts";
import { signInAsNew } from "../support/operators.ts";
import { chosen, ticketingSteps } from "../support/performances.ts";
import { upload } from "../support/pictures.ts";
import { bargainSteps, drawSteps } from "../support/promotions.ts";
import { connectTo, dialectOf, siteForTest } from "../support/sites.ts";
import { intercepted, outage } from "../support/sql-tap.ts";
import { aBoard, bidding, done } from "../support/task-boards.ts";

const firstTables = ["installation", "campaigns", "items", "orders", "ledger", "confirmations"];
const phone = "+8613800138000";
const shopper = { contact: phone, id: `${builtInIdPrefix}from-before`, created_at: 0 };

const migrations = [createSales, createAccounts, createPayments, createTicketing, createTasks];
/** What each migration after the first added to those tables. */
const addedColumns = [
  ["pictures", "picture"],
  ["notices", "cancelled_at", "hold_ends_at", "due_at"],
  ["details", "seats", "show_id"],
];

function asOfVersion(version, table, row) {
  const later = addedColumns.slice(version - 1).flat();
  later.push("fairness", "rehearsal_of", "request_id", "extras", "is_hidden");
  if (table === "campaigns")
    later.push("history", "cool_until", "archived_at", "selling", "due_at", "drawn_at");
  // Items got this column with tasks, later than orders did.
  if (table === "items" && version < 5) later.push("due_at");
  const kept = Object.entries(row).filter(([column]) => !later.includes(column));
  if (version < 3 && "hold_ends_at" in row) kept.push(["hold_until", row.hold_ends_at]);
  return Object.fromEntries(kept);
}

/** A database that only the first migrations have run on, holding a sale that was made elsewhere. */
async function aSiteAt(version) {
  const [source, site] = [await siteForTest(), await siteForTest()];
  const node = await source.startNode();
  const api = new Api(node.url);
  const id = await api.sale({ holdSeconds: 600 });
  const { body: held } = await api.order(id, "ann", { key: "ann" });
  const { body: confirmed } = await api.confirm((await api.order(id, "bob")).body);
  const { body: refunded } = await api.confirm((await api.order(id, "dan")).body);
  expect((await api.admin("POST", `/orders/${refunded.no}/refund`)).body.status).toBe("refunded");
  await source.sql("update orders set notices = null");
  await source.sql("update ledger set request_id = null");
  const before = await recordsOf(api, id);
  await node.stop();

  const connection = await connectTo(site);
  const schema = await schemaEditor(dialectOf(site).schema, connection);
  await schema.createTable(
    "migrations",
    "version bigint not null primary key, applied_at bigint not null",
  );
  for (const [index, migration] of migrations.slice(0, version).entries()) {
    await migration(schema);
    await connection.insert("migrations", [{ version: index + 1, applied_at: 0 }]);
  }
  for (const table of [...firstTables, ...(version >= 3 ? ["refunds"] : [])]) {
    const rows = await source.sql(`select * from ${table}`);
    await connection.insert(
      table,
      rows.map((row) => asOfVersion(version, table, row)),
    );
  }
  if (version >= 2) await connection.insert("shoppers", [shopper]);
  return { version, site, id, held, confirmed, before };
}

async function recordsOf(api, id) {
  const { body: campaign } = await api.admin("GET", `/campaigns/${id}`);
  return [
    campaign,
    await api.all(`/campaigns/${id}/orders`),
    await api.all(`/campaigns/${id}/ledger`),
  ];
}

async function expectWholeAndWorking({ version, site, id, held, confirmed, before }) {
  const couriers = await startCouriers();
  onTestFinished(couriers.stop);
  let aheadMs = 0;
  const node = await site.startNode(couriers.settings, (dialect) => ({
    ...dialect,
    now: async (connection) => (await dialect.now(connection)) + aheadMs,
  }));
  const api = new Api(node.url);
  expect(await recordsOf(api, id)).toEqual(before);
  expect((await api.order(id, "ann", { key: "ann" })).body).toEqual(held);
  expect((await api.order(id, "cat")).status).toBe(201);
  await api.expectCleanAudit(id);

  const owner = await signInAsNew(api, "olga", "owner");
  const pictures = [(await upload(api)).body.id];
  const edited = await owner.send("PATCH", `/v1/admin/campaigns/${id}`, { pictures });
  expect(edited.body).toMatchObject({ pictures, items: [{ picture: null }] });
  const { userId } = await signInByCode(api, couriers, phone);
  expect(userId === shopper.id).toBe(version >= 2);
  expect((await api.admin("POST", `/orders/${confirmed.no}/refund`)).body).toMatchObject({
    status: "refunded",
    notices: [{ type: "refund" }],
  });

  const { performance, purchase, scan } = ticketingSteps(api);
  const night = await performance();
  const [{ code }] = (await purchase(night, "ann", chosen("A1"))).tickets;
  expect((await scan(night, code)).status).toBe(201);

  const board = await aBoard(api, bidding());
  await done(board.bid("ann", 80));

  const { offer, start, help } = bargainSteps(api);
  await done(help(await done(start(await offer(), "ann")), "bob"));
  const { lotteryOfCodes, draw, grant, codeOf } = drawSteps(api);
  const lottery = await lotteryOfCodes(["FIRST"], { rules: { chancesTotal: 0 } });
  await done(grant(lottery, "ann", 1));
  expect((await codeOf(await done(draw(lottery, "ann")))).body.code).toBe("FIRST");

  const block = { subject: "user", values: ["eve"], reason: "Scripts" };
  await done(api.admin("POST", "/blocks", block));
  expect((await api.order(id, "eve")).body.code).toBe("blocked");

  aheadMs = 601_000;
  const statusOfHeld = async () => (await api.admin("GET", `/orders/${held.no}`)).body.status;
  await expect.poll(statusOfHeld).toBe("expired");
  await expect.poll(() => board.holders()).toEqual(["ann held 80"]);
  await api.expectCleanAudit(id);
}

describe.each([
  { version: 1, era: "accounts", alterations: 35 },
  { version: 2, era: "payments", alterations: 33 },
  { version: 3, era: "ticketing", alterations: 27 },
  { version: 4, era: "tasks", alterations: 22 },
  { version: 5, era: "bargains and draws", alterations: 21 },
])("a database from before $era", ({ version, alterations }) => {
  test("is migrated at start, with its sales whole, and its holds still end", async () => {
    const old = await aSiteAt(version);
    await expect(requireMigrated(dialectOf(old.site))).rejects.toThrow(`schema version ${version}`);

    await expectWholeAndWorking(old);
  });

  // The oldest database is cut short in every migration that the others are.
  if (version > 1 && !inject("isRelease")) return;

  test("can have its migration cut short after any step, and run again", async () => {
    const old = await aSiteAt(version);
    const cutAfter = new Set();
    const dying = intercepted(dialectOf(old.site), async ({ sql }, send) => {
      const result = await send();
      if (!/^(create|alter|update)/.test(sql) || cutAfter.has(sql)) return result;
      cutAfter.add(sql);
      throw outage();
    });

    const run = () => migrate(dying).catch((error) => error.message);
    let outcome = await run();
    while (/the test cut the connection/.test(outcome)) outcome = await run();

    // SQLite rolls the whole run back. The servers keep each migration that was completed.
    expect(outcome).toBe(dialectOf(old.site).name === "sqlite" ? version : schemaVersion - 1);
    expect([...cutAfter].filter((sql) => sql.startsWith("alter"))).toHaveLength(alterations);
    await expectWholeAndWorking(old);
  });
});
