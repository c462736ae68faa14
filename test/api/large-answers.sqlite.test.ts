import { once } from "node:events";
import { get } from "node:http";
import { afterAll, expect, onTestFinished, test } from "vitest";
import { crowd, secrets, tally } from "../support/api.ts";
import { upTo } from "../support/performances.ts";
import { placeDirectly } from "../support/shoppers.ts";
import { patient } from "../support/sites.ts";
import { mentions, SqlTap } from "../support/sql-tap.ts";
import { startStack } from "../support/stack.ts";
import { aBoard, task } from "../support/task-boards.ts";

const tap = new SqlTap();
const { api, nodes, sql, stop } = await startStack(patient, tap.wrap);
afterAll(stop);

const tasks = (count) => upTo(count).map((at) => task(`t${at}`));
const keysOf = ({ body }) => body.data.map(({ key }) => key);
const readsHallOf = (id) => (statement) =>
  /from .hall/.test(statement.sql) && mentions(statement, id);

/** A client that has the headers, and reads no further until `finish`. */
async function stalledReader(path, token = undefined) {
  const headers = token ? { authorization: `Bearer ${token}` } : {};
  const request = get(nodes[0].url + path, { headers, agent: false });
  onTestFinished(() => void request.destroy());
  const [response] = await once(request, "response");
  response.on("error", () => {});
  return {
    status: response.statusCode,
    finish: async () => Buffer.concat(await response.toArray()).toString(),
  };
}

test("a large page is whole and in order, for a board and for a sale", async () => {
  const items = tasks(350);
  const keys = items.map(({ key }) => key);
  const board = await aBoard(api, { items });
  const sale = await api.sale({ items: items.map((item) => ({ ...item, stock: 1 })) });

  for (const [id, expected] of [
    [board.id, keys.toReversed()],
    [sale, keys],
  ]) {
    const path = `/v1/campaigns/${id}/items?limit=201`;
    const first = await api.send("GET", path);
    const second = await api.send("GET", `${path}&cursor=${first.body.nextCursor}`);

    expect([keysOf(first), keysOf(second)]).toEqual([expected.slice(0, 201), expected.slice(201)]);
    expect(second.body.nextCursor).toBeNull();
  }
});

test("readers with ever new cursors wait for each other, and hold up nobody else", async () => {
  const [flooded, other] = [await aBoard(api), await aBoard(api)];
  const statements = tap.record();
  const held = tap.hold(readsHallOf(flooded.id));
  const readers = crowd(16, (at) => flooded.read(`/items?limit=1000&cursor=${100 + at}`));
  await held.reached;

  expect(keysOf(await other.read("/items"))).toEqual(["a"]);
  expect((await api.order(await api.sale(), "ann")).status).toBe(201);
  const otherLarge = other.read("/items?limit=1000");
  await other.read();
  held.release();

  expect(tally([...(await readers), await otherLarge])).toEqual({ 200: 17 });
  const largeReads = statements.filter(
    ({ sql, parameters }) => /from .hall/.test(sql) && parameters.includes(101),
  );
  // The other board's last page had its turn straight after the page that was being made.
  const floodedLater = largeReads.slice(largeReads.findLastIndex(readsHallOf(other.id)) + 1);
  expect(floodedLater.length).toBeGreaterThanOrEqual(14);
});

test("pages that nobody reads are not held without limit", async () => {
  const board = await aBoard(api, { items: tasks(10) });
  // Few rows make the same bytes sooner than a thousand tasks would.
  await sql(`update items set description = ? where campaign_id = ?`, [
    "x".repeat(3_000_000),
    board.id,
  ]);
  const readers = [];

  for (const at of upTo(5))
    readers.push(await stalledReader(`/v1/campaigns/${board.id}/items?cursor=${100 + at}`));

  await expect(readers[0].finish()).rejects.toThrow("aborted");
  expect(JSON.parse(await readers[4].finish()).data).toHaveLength(10);
});

test("exports that nobody reads hold no snapshot, and are whole when they are read", async () => {
  const id = await api.sale({ stock: 20 });
  await placeDirectly(
    nodes[0],
    id,
    upTo(20).map((at) => `fan-${at}`),
  );
  // More than a connection's buffers take.
  const note = "x".repeat(800_000);
  await sql("update orders set note = ? where campaign_id = ?", [note, id]);
  const path = `/v1/admin/campaigns/${id}/orders.csv`;

  const readers = await crowd(3, () => stalledReader(path, secrets.adminKey));

  await api.expectCleanAudit(id);
  expect((await api.admin("GET", `/campaigns/${id}/ledger.csv`)).status).toBe(200);
  expect(tally(readers.map(({ status }) => ({ status, body: {} })))).toEqual({ 200: 3 });
  const lines = (await readers[0].finish()).split("\r\n");
  expect(lines.filter((line) => line.includes(note))).toHaveLength(20);
});

test("exports that are slow to make wait for each other, and leave the audit a snapshot", async () => {
  const [id, audited] = [await api.sale(), await api.sale()];
  const held = tap.hold((statement) => statement.purpose === "snapshot" && mentions(statement, id));
  const exports = crowd(3, () => api.admin("GET", `/campaigns/${id}/orders.csv`));
  await held.reached;

  await api.expectCleanAudit(audited);
  held.release();

  expect(tally(await exports)).toEqual({ 200: 3 });
});
