import { afterAll, expect, test } from "vitest";
import { crowd, tally } from "../support/api.ts";
import { expectStoredAsTold } from "../support/shoppers.ts";
import { startStack } from "../support/stack.ts";

const { api, stop } = await startStack();
afterAll(stop);

const item = (key, terms) => ({ key, name: key, price: 100, stock: 1000, ...terms });
const one = (key) => ({ item: key, quantity: 1 });

async function unitsByShopper(id, counts = () => true) {
  const units = {};
  for (const { userId, lines } of await api.all(`/campaigns/${id}/orders`)) {
    for (const line of lines.filter(counts)) units[userId] = (units[userId] ?? 0) + line.quantity;
  }
  return units;
}

test("a campaign's limit holds over parallel orders for different items", async () => {
  const id = await api.sale({ perUserLimit: 3, items: [item("a"), item("b"), item("c")] });

  const answers = await crowd(600, (index) =>
    api.order(id, `shopper-${Math.floor(index / 30)}`, { lines: [one("abc"[index % 3])] }),
  );

  expect(tally(answers)).toEqual({ 201: 60, "409 limit_reached": 540 });
  expect(Object.values(await unitsByShopper(id))).toEqual(Array(20).fill(3));
  await expectStoredAsTold(api, id, answers);
});

test("repeated lines in parallel orders count towards one limit", async () => {
  const id = await api.sale({ perUserLimit: 7, items: [item("a"), item("b")] });
  const lines = [one("a"), one("b"), one("a")];

  const answers = await crowd(50, () => api.order(id, "ann", { lines }));

  expect(tally(answers)).toEqual({ 201: 2, "409 limit_reached": 48 });
  expect(await unitsByShopper(id)).toEqual({ ann: 6 });
});

test("an item's own limit holds in parallel, and leaves other items alone", async () => {
  const items = [item("a", { perUserLimit: 2 }), item("b")];
  const id = await api.sale({ perUserLimit: null, items });

  await crowd(100, (index) => api.order(id, "ann", { lines: [one(index < 50 ? "a" : "b")] }));

  expect(await unitsByShopper(id, (line) => line.item === "a")).toEqual({ ann: 2 });
  expect(await unitsByShopper(id, (line) => line.item === "b")).toEqual({ ann: 50 });
});

test("orders for two items take both or neither, however they are raced", async () => {
  const items = [item("a", { stock: 30 }), item("b", { stock: 50 })];
  const id = await api.sale({ perUserLimit: null, items });

  const answers = await crowd(400, (index) =>
    api.order(id, `shopper-${index}`, { lines: [...(index % 3 ? "ab" : "ba")].map(one) }),
  );

  expect(tally(answers)).toEqual({ 201: 30, "410 all_held": 370 });
  expect(await api.stock(id, "b")).toEqual({ total: 50, available: 20, held: 30, sold: 0 });
  await expectStoredAsTold(api, id, answers);
});

test("a late confirm racing the same shopper's new order cannot pass the limit", async () => {
  const id = await api.sale({ stock: 100 });
  const orders = await crowd(30, async (index) => (await api.order(id, `shopper-${index}`)).body);
  await crowd(30, (index) =>
    api.shopper(orders[index].userId, "POST", `/v1/orders/${orders[index].no}/cancel`),
  );

  const pairs = await crowd(30, (index) =>
    Promise.all([api.confirm(orders[index]), api.order(id, orders[index].userId)]),
  );

  for (const pair of pairs) expect(tally(pair)["409 limit_reached"]).toBe(1);
  expect((await api.stock(id)).available).toBe(70);
  await api.expectCleanAudit(id);
});
