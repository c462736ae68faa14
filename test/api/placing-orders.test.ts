import { afterAll, describe, expect, test } from "vitest";
import { verdict } from "../support/api.ts";
import { anAddress, buy, item } from "../support/shorthand.ts";
import { startStack } from "../support/stack.ts";

const { api, stop } = await startStack();
afterAll(stop);

const reread = async ({ no, userId }) =>
  (await api.shopper(userId, "GET", `/v1/orders/${no}`)).body;

describe("an order", () => {
  test("holds its stock for the campaign's time, at the server's prices", async () => {
    const items = [item("a"), item("b", { price: 250 })];
    const id = await api.sale({ items, perUserLimit: null, holdSeconds: 90 });

    const { status, body: order } = await api.order(id, "ann", buy(["a", 2], ["b", 3]));

    expect(status).toBe(201);
    expect(order).toMatchObject({
      no: expect.stringMatching(/^\d{8}[0-9A-Z]{1,24}$/),
      campaignId: id,
      userId: "ann",
      status: "held",
      amount: 950,
      currency: "CNY",
      lines: [
        { item: "a", quantity: 2, unitPrice: 100 },
        { item: "b", quantity: 3, unitPrice: 250 },
      ],
    });
    expect(Date.parse(order.holdUntil) - Date.parse(order.createdAt)).toBe(90_000);
    expect(await reread(order)).toEqual(order);
    expect(await api.stock(id, "b")).toEqual({ total: 10, available: 7, held: 3, sold: 0 });
  });

  test("takes nothing when one of its lines is short, and names that item", async () => {
    const id = await api.sale({ items: [item("a"), item("b", { stock: 1 })], perUserLimit: null });

    const answer = await api.order(id, "ann", buy(["a", 10], ["b", 2]));

    expect(answer).toMatchObject({ status: 410, body: { code: "sold_out", item: "b" } });
    expect(verdict(await api.order(id, "bob", buy(["a", 10], ["b", 1])))).toBe("201");
  });

  test("adds up lines that name one item", async () => {
    const id = await api.sale({ stock: 5, perUserLimit: null });

    expect(verdict(await api.order(id, "ann", buy(["a", 3], ["a", 3])))).toBe("410 sold_out");
    expect((await api.order(id, "ann", buy(["a", 2], ["a", 3]))).body).toMatchObject({
      amount: 500,
      lines: [{ item: "a", quantity: 5 }],
    });
  });

  test("is confirmed at once when it is free, and held when any of it costs money", async () => {
    const id = await api.sale({ items: [item("a", { price: 0 }), item("b")], perUserLimit: 2 });

    const free = await api.order(id, "ann");
    const mixed = await api.order(id, "bob", buy(["a", 1], ["b", 1]));

    expect(free.body).toMatchObject({ status: "confirmed", amount: 0, holdUntil: null });
    expect(mixed.body).toMatchObject({ status: "held", amount: 100 });
    expect(await api.stock(id)).toEqual({ total: 10, available: 8, held: 1, sold: 1 });
    await api.expectCleanAudit(id);
  });

  test("keeps its delivery address and note", async () => {
    const id = await api.sale();
    const extras = { address: anAddress, note: "Ring twice.\n请放门口" };

    const { body: order } = await api.order(id, "ann", extras);

    expect(order).toMatchObject(extras);
    expect(await reread(order)).toEqual(order);
  });

  test("must have an address where the sale requires one", async () => {
    const id = await api.sale({ stock: 1, rules: { requiresAddress: true } });
    const address = { recipient: "Ann", phone: "555", city: "Leeds", street: "1 Kirkgate" };

    const without = await api.order(id, "ann");

    expect(without).toMatchObject({ status: 400, body: { errors: [{ field: "address" }] } });
    expect((await api.order(id, "ann", { address })).body.address).toEqual(address);
  });
});

describe("when stock is short", () => {
  test("it is all_held while unpaid orders may come back, and sold_out after", async () => {
    const id = await api.sale({ stock: 1 });
    const { body: order } = await api.order(id, "ann");
    expect(verdict(await api.order(id, "bob"))).toBe("410 all_held");

    await api.confirm(order);

    expect(verdict(await api.order(id, "bob"))).toBe("410 sold_out");
  });

  test("it is sold_out if the holds coming back would still not be enough", async () => {
    const items = [item("a", { stock: 2 }), item("b", { stock: 0 })];
    const id = await api.sale({ items, perUserLimit: null });
    await api.order(id, "ann");

    expect(verdict(await api.order(id, "bob", buy(["a", 2])))).toBe("410 all_held");
    expect(verdict(await api.order(id, "bob", buy(["a", 3])))).toBe("410 sold_out");
    expect(verdict(await api.order(id, "bob", buy(["a", 2], ["b", 1])))).toBe("410 sold_out");
    expect(verdict(await api.order(id, "bob", buy(["a", 1])))).toBe("201");
  });
});

describe("limits per person", () => {
  const limitReached = "409 limit_reached";

  test("the campaign's limit holds across items, repeated lines and orders", async () => {
    const id = await api.sale({ items: [item("a"), item("b")], perUserLimit: 3 });
    const order = async (...lines) => verdict(await api.order(id, "ann", buy(...lines)));

    expect(await order(["a", 2], ["b", 2])).toBe(limitReached);
    expect(await order(["a", 1], ["a", 1], ["a", 1], ["a", 1])).toBe(limitReached);
    expect(await order(["a", 2])).toBe("201");
    expect(await order(["b", 2])).toBe(limitReached);
    expect(await order(["b", 1])).toBe("201");
    expect(await order(["a", 1])).toBe(limitReached);
    expect(verdict(await api.order(id, "bob", buy(["a", 3])))).toBe("201");
  });

  test("an item's limit holds across lines and orders, and spares other items", async () => {
    const items = [item("a", { perUserLimit: 2 }), item("b")];
    const id = await api.sale({ items, perUserLimit: null });
    const order = (...lines) => api.order(id, "ann", buy(...lines));

    expect(verdict(await order(["a", 2], ["b", 1], ["a", 1]))).toBe(limitReached);
    expect(verdict(await order(["a", 1], ["b", 5]))).toBe("201");
    expect((await order(["b", 1], ["a", 2])).body).toMatchObject({
      code: "limit_reached",
      item: "a",
    });
    expect(verdict(await order(["a", 1], ["b", 5]))).toBe("201");
  });

  test("the lower of the two limits is the one that counts", async () => {
    const id = await api.sale({ items: [item("a", { perUserLimit: 5 })], perUserLimit: 2 });

    expect(verdict(await api.order(id, "ann", buy(["a", 3])))).toBe(limitReached);
  });

  test("confirmed and fulfilled orders count, refunded and cancelled ones do not", async () => {
    const id = await api.sale();
    const { body: first } = await api.order(id, "ann");

    await api.confirm(first);
    expect(verdict(await api.order(id, "ann"))).toBe(limitReached);
    await api.admin("POST", `/orders/${first.no}/fulfil`);
    expect(verdict(await api.order(id, "ann"))).toBe(limitReached);

    await api.admin("POST", `/orders/${first.no}/refund`);
    const second = await api.order(id, "ann");
    expect(verdict(second)).toBe("201");
    await api.shopper("ann", "POST", `/v1/orders/${second.body.no}/cancel`);
    expect(verdict(await api.order(id, "ann"))).toBe("201");
  });

  test("orders in another campaign do not count", async () => {
    await api.order(await api.sale(), "ann");

    expect(verdict(await api.order(await api.sale(), "ann"))).toBe("201");
  });
});

test("another kind's field of an order is refused by name, unless it asks for nothing", async () => {
  const id = await api.sale();

  expect((await api.order(id, "ann", { allowSplit: true })).body.errors).toEqual([
    { field: "allowSplit", message: "is not a field of a sale campaign" },
  ]);
  expect((await api.order(id, "ann", { allowSplit: false })).status).toBe(201);
});
