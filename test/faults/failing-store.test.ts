import { afterAll, expect, test } from "vitest";
import { crowd, tally, verdict } from "../support/api.ts";
import { expectStoredAsTold, numbersStored, statusOf } from "../support/shoppers.ts";
import { patient } from "../support/sites.ts";
import { beginsWrite, outage, SqlTap } from "../support/sql-tap.ts";
import { startStack } from "../support/stack.ts";

const tap = new SqlTap();
const { api, stop } = await startStack(patient, tap.wrap);
afterAll(stop);

function fail(matches) {
  return tap.intercept((statement, send) => {
    if (matches(statement)) throw outage();
    return send();
  });
}

const onEveryNode = async (path) =>
  (await crowd(api.urls.length, () => api.send("GET", path))).map(verdict);
const all = (expected) => api.urls.map(() => expected);

test("while the store is down the answer is 503, and afterwards nothing is missing", async () => {
  const id = await api.sale({ stock: 21 });
  const first = await api.order(id, "ann");
  const recover = fail(() => true);

  const refused = await crowd(20, (index) => api.order(id, `early-${index}`));

  expect(tally(refused)).toEqual({ "503 busy": 20 });
  expect(refused[0].headers["retry-after"]).toMatch(/^\d+$/);
  expect(verdict(await api.confirm(first.body))).toBe("503 busy");
  expect(verdict(await api.shopper("ann", "GET", "/v1/orders"))).toBe("503 busy");
  await expect.poll(() => onEveryNode("/readyz")).toEqual(all("503 busy"));
  expect(await onEveryNode("/healthz")).toEqual(all("200"));

  recover();

  await expect.poll(() => onEveryNode("/readyz")).toEqual(all("200"));
  await expect.poll(() => onEveryNode(`/v1/campaigns/${id}`)).toEqual(all("200"));
  const answers = await crowd(20, (index) => api.order(id, `late-${index}`));
  expect(tally(answers)).toEqual({ 201: 20 });
  await expectStoredAsTold(api, id, [first, ...answers]);
});

test("a batch that fails at its last write leaves nothing behind", async () => {
  const id = await api.sale({ stock: 1 });
  const recover = fail(({ sql }) => sql === "insert into ledger");

  expect(verdict(await api.order(id, "ann"))).toBe("503 busy");

  recover();
  expect(await numbersStored(api, id)).toEqual([]);
  expect(verdict(await api.order(id, "bob"))).toBe("201");
  await api.expectCleanAudit(id);
});

test("a hold that could not be ended during an outage ends after it", async () => {
  const id = await api.sale({ stock: 1, holdSeconds: 1 });
  const isExpiry = ({ sql }) => /^update .orders./.test(sql);
  const recover = fail(isExpiry);
  const statements = tap.record();
  const { body: order } = await api.order(id, "ann");
  await expect.poll(() => statements.some(isExpiry)).toBe(true);

  recover();

  await expect.poll(() => statusOf(api, order)).toBe("expired");
});

test("nobody is told yes before the commit", async () => {
  const id = await api.sale();
  const commit = tap.hold(({ sql }) => sql === "commit");

  const [answer] = await Promise.all([api.orderOnce(id, "ann", { key: "ann" }), commit.reached]);

  expect(verdict(answer)).toBe("202");
  commit.release();
  await expectStoredAsTold(api, id, [await api.order(id, "ann", { key: "ann" })]);
});

test("a slow store answers 202, and a resend keeps its place", async () => {
  const id = await api.sale({ stock: 3 });
  const store = tap.hold(beginsWrite);
  const send = (userId) => api.orderOnce(id, userId, { key: userId });
  const first = send("first");
  await store.reached;

  const answer = await send("ann");
  expect(verdict(answer)).toBe("202");
  expect(answer.headers["retry-after"]).toMatch(/^\d+$/);
  expect(tally([await first, await send("bob")])).toEqual({ 202: 2 });
  const resends = Promise.all(["bob", "ann"].map((key) => api.order(id, key, { key })));
  store.release();

  expect(tally(await resends)).toEqual({ 201: 2 });
  const orders = await api.all(`/campaigns/${id}/orders`);
  expect(orders.map(({ userId }) => userId)).toEqual(["first", "ann", "bob"]);
});
