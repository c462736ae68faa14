import { afterAll, expect, test } from "vitest";
import { verdict } from "../support/api.ts";
import { anAddress, buy, item } from "../support/shorthand.ts";
import { startStack } from "../support/stack.ts";

const { api, stop } = await startStack();
afterAll(stop);

const key = "first";

test("a repeat answers 201 with the same order, and takes nothing more", async () => {
  const id = await api.sale({ perUserLimit: null });
  const first = await api.order(id, "ann", { key });

  expect(await api.order(id, "ann", { key })).toMatchObject({ status: 201, body: first.body });
  expect(await api.stock(id)).toMatchObject({ held: 1 });
});

test("a repeat shows the order in its present state, and does not revive it", async () => {
  const id = await api.sale();
  const { no } = (await api.order(id, "ann", { key })).body;
  await api.shopper("ann", "POST", `/v1/orders/${no}/cancel`);

  const repeat = await api.order(id, "ann", { key });

  expect(repeat).toMatchObject({ status: 201, body: { no, status: "cancelled" } });
  expect(await api.stock(id)).toMatchObject({ available: 10 });
});

test("the same request written out differently is still a repeat", async () => {
  const id = await api.sale({ items: [item("a"), item("b")], perUserLimit: null });
  const backwards = Object.fromEntries(Object.entries(anAddress).reverse());
  const first = await api.order(id, "ann", { key, ...buy(["a", 2], ["b", 1]), address: anAddress });

  const lines = buy(["b", 1], ["a", 1], ["a", 1]);
  const repeat = await api.order(id, "ann", { key, address: backwards, ...lines });

  expect(repeat).toMatchObject({ status: 201, body: { no: first.body.no } });
});

test.each([
  ["quantity", buy(["a", 2])],
  ["item", buy(["b", 1])],
  ["note", { note: "Gift wrap" }],
  ["address", { address: anAddress }],
])("the same key with another %s is key_reused", async (_, change) => {
  const id = await api.sale({ items: [item("a"), item("b")], perUserLimit: null });
  const first = await api.order(id, "ann", { key });

  expect(verdict(await api.order(id, "ann", { key, ...change }))).toBe("422 key_reused");
  expect(await api.all(`/campaigns/${id}/orders`)).toEqual([first.body]);
});

test.each([
  ["all_held", "PATCH", "/items/a", { stock: 2 }],
  ["limit_reached", "PATCH", "", { perUserLimit: 1 }],
  ["paused", "POST", "/pause", {}],
  ["closed", "POST", "/close", {}],
  ["not_open", "PATCH", "", { opensAt: "2097-01-01T00:00:00Z" }],
])("a known key is answered where a new one gets %s", async (code, method, path, change) => {
  const id = await api.sale({ perUserLimit: null });
  const two = buy(["a", 2]);
  const first = await api.order(id, "ann", { key, ...two });

  await api.admin(method, `/campaigns/${id}${path}`, change);

  expect((await api.order(id, "ann", two)).body.code).toBe(code);
  expect((await api.order(id, "ann", { key, ...two })).body).toEqual(first.body);
  expect(verdict(await api.order(id, "ann", { key, ...buy(["a", 3]) }))).toBe("422 key_reused");
});

test("a refusal is not remembered: its key can win later, with any body", async () => {
  const id = await api.sale({ stock: 0, perUserLimit: 2 });
  expect(verdict(await api.order(id, "ann", { key }))).toBe("410 sold_out");
  expect(verdict(await api.order(id, "bob", { key }))).toBe("410 sold_out");

  await api.admin("PATCH", `/campaigns/${id}/items/a`, { stock: 3 });

  expect(verdict(await api.order(id, "ann", { key }))).toBe("201");
  expect(verdict(await api.order(id, "bob", { key, ...buy(["a", 2]) }))).toBe("201");
});

test("a key belongs to one shopper in one campaign", async () => {
  const [id, other] = [await api.sale(), await api.sale()];

  const answers = [
    await api.order(id, "ann", { key }),
    await api.order(id, "bob", { key }),
    await api.order(other, "ann", { key }),
  ];

  expect(answers.map(({ body }) => [body.campaignId, body.userId])).toEqual([
    [id, "ann"],
    [id, "bob"],
    [other, "ann"],
  ]);
});

test("a key may be any 64 visible ASCII characters", async () => {
  const id = await api.sale({ perUserLimit: null });
  const visible = String.fromCharCode(...Array.from({ length: 94 }, (_, index) => 33 + index));

  for (const odd of [visible.slice(0, 64), visible.slice(-64), "__proto__", "0"]) {
    const first = await api.order(id, "ann", { key: odd });
    expect(verdict(first)).toBe("201");
    expect((await api.order(id, "ann", { key: odd })).body).toEqual(first.body);
  }
  expect(await api.stock(id)).toMatchObject({ held: 4 });
});
