// A failover to a replica that lagged, played by putting rows back as they were. The fault runs do it with a real one.
import { afterAll, expect, onTestFinished, test } from "vitest";
import { Api, crowd, tally, verdict } from "../support/api.ts";
import { ticketingSteps } from "../support/performances.ts";
import { untilGatesRefuse } from "../support/shoppers.ts";
import { item } from "../support/shorthand.ts";
import { connectTo } from "../support/sites.ts";
import { SqlTap } from "../support/sql-tap.ts";
import { startStack } from "../support/stack.ts";

const tap = new SqlTap();
const stack = await startStack({}, tap.wrap);
afterAll(stack.stop);
const { api } = stack;

const tables = "campaigns items orders ledger reservations tickets blocklist blocks".split(" ");

/**
 * Gives a function that loses every commit since, and runs `meanwhile` on a node of its own. The
 * others read nothing until that is over, so that none of them sees a version go back.
 */
async function aReplica() {
  const connection = await connectTo(stack);
  const copies = [];
  for (const table of tables) copies.push([table, await stack.sql(`select * from ${table}`)]);
  return async (meanwhile) => {
    const other = await stack.startNode({ redisUrl: undefined });
    onTestFinished(other.stop);
    const blind = tap.hold(({ purpose }) => purpose === "read");
    await blind.reached;
    for (const [table] of copies.toReversed()) await connection.query(`delete from ${table}`);
    for (const [table, rows] of copies) if (rows.length > 0) await connection.insert(table, rows);
    await meanwhile(new Api(other.url));
    blind.release();
  };
}

test("stock whose orders were lost is on sale again, though other orders took their versions", async () => {
  const id = await api.sale({ items: [item("a", { stock: 3 }), item("b", { stock: 10 })] });
  const failOver = await aReplica();
  await crowd(3, (index) => api.order(id, `lost-${index}`));
  await untilGatesRefuse(api, tap, id);

  await failOver((other) =>
    crowd(4, (index) => other.order(id, `b-${index}`, { lines: [{ item: "b", quantity: 1 }] })),
  );

  await expect.poll(async () => verdict(await api.order(id, "ann"))).toBe("201");
  const answers = await crowd(3, (index) => api.order(id, `late-${index}`));
  expect(tally(answers)).toEqual({ 201: 2, "410 all_held": 1 });
  await api.expectCleanAudit(id);
});

test("a seat whose order was lost is free, and one that was sold in its place is taken", async () => {
  const id = await ticketingSteps(api).performance();
  const ask = async (through, userId, seat) =>
    verdict(await through.order(id, userId, { lines: [{ seats: [seat] }] }));
  const shown = async (through) =>
    (await through.send("GET", `/v1/campaigns/${id}/seats/availability`)).body.taken;
  const empty = await shown(api);
  const failOver = await aReplica();
  expect(await ask(api, "lost", "A1")).toBe("201");
  for (const url of api.urls) await expect.poll(() => shown(new Api(url))).not.toBe(empty);
  let truth = null;

  await failOver(async (other) => {
    expect(await ask(other, "bob", "A2")).toBe("201");
    truth = await shown(other);
  });

  for (const url of api.urls) await expect.poll(() => shown(new Api(url))).toBe(truth);
  expect(await ask(api, "cat", "A2")).toBe("410 seat_taken");
  expect(await ask(api, "ann", "A1")).toBe("201");
  await api.expectCleanAudit(id);
});

test("a block that was lost is lifted, and one that took its version is in force", async () => {
  const id = await api.sale({ perUserLimit: null, stock: 10_000 });
  const block = (through, userId) =>
    through.admin("POST", "/blocks", { subject: "user", values: [userId], reason: "Scripts" });
  const told = async (userId) => verdict(await api.order(id, userId));
  const failOver = await aReplica();
  await block(api, "ann");
  await expect.poll(() => told("ann")).toBe("403 blocked");

  await failOver((other) => block(other, "bob"));

  await expect.poll(() => told("bob")).toBe("403 blocked");
  await expect.poll(() => told("ann")).toBe("201");
});
