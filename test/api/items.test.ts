import { afterAll, describe, expect, test } from "vitest";
import { verdict } from "../support/api.ts";
import { buy, item } from "../support/shorthand.ts";
import { startStack } from "../support/stack.ts";

const { api, stop } = await startStack();
afterAll(stop);

const add = (id, ...items) => api.admin("POST", `/campaigns/${id}/items`, { items });
const edit = (id, body, key = "a") => api.admin("PATCH", `/campaigns/${id}/items/${key}`, body);
const remove = (id, key) => api.admin("DELETE", `/campaigns/${id}/items/${key}`);
const keysOf = async (id) =>
  (await api.admin("GET", `/campaigns/${id}`)).body.items.map(({ key }) => key);

describe("adding and removing", () => {
  test("an item added during the sale is listed last, and can be ordered at once", async () => {
    const id = await api.sale({ items: [item("z"), item("m")] });
    expect(verdict(await api.order(id, "ann"))).toBe("400 invalid_request");

    expect(verdict(await add(id, item("a")))).toBe("201");

    expect(await keysOf(id)).toEqual(["z", "m", "a"]);
    expect(verdict(await api.order(id, "ann"))).toBe("201");
    await api.expectCleanAudit(id);
  });

  test("one key that is taken keeps all the items out", async () => {
    const id = await api.sale();

    const answer = await add(id, item("b"), item("a"));

    expect(answer).toMatchObject({ status: 400, body: { errors: [{ field: "items[1].key" }] } });
    expect(await keysOf(id)).toEqual(["a"]);
  });

  test("a draft's item can be removed, and its key used again", async () => {
    const id = await api.draft({ items: [item("a"), item("b")] });

    expect(verdict(await remove(id, "a"))).toBe("200");
    expect(await keysOf(id)).toEqual(["b"]);
    await api.expectCleanAudit(id);

    await add(id, item("a", { stock: 3 }));
    expect(await api.stock(id)).toEqual({ total: 3, available: 3, held: 0, sold: 0 });
    await api.expectCleanAudit(id);
  });

  test("an item that has been on sale cannot be removed", async () => {
    const id = await api.sale();

    expect(verdict(await remove(id, "a"))).toBe("409 wrong_state");
    expect(await keysOf(id)).toEqual(["a"]);
  });

  test("an unknown item can be neither changed nor removed", async () => {
    const id = await api.draft();

    expect(verdict(await edit(id, { stock: 1 }, "b"))).toBe("404 not_found");
    expect(verdict(await remove(id, "b"))).toBe("404 not_found");
  });
});

describe("stock", () => {
  test("restocking a sold-out item puts it on sale again at once", async () => {
    const id = await api.sale({ stock: 1 });
    await api.confirm((await api.order(id, "ann")).body);
    expect(verdict(await api.order(id, "bob"))).toBe("410 sold_out");

    const answer = await edit(id, { stock: 3 });

    expect(answer).toMatchObject({ status: 200, body: { total: 3, available: 2, sold: 1 } });
    expect(verdict(await api.order(id, "bob"))).toBe("201");
    await api.expectCleanAudit(id);
  });

  test("stock can be lowered to what is held and sold, and no further", async () => {
    const id = await api.sale();
    await api.confirm((await api.order(id, "ann")).body);
    await api.order(id, "bob");

    expect(verdict(await edit(id, { stock: 1, price: 5 }))).toBe("409 stock_in_use");
    expect(await api.stock(id)).toEqual({ total: 10, available: 8, held: 1, sold: 1 });

    const answer = await edit(id, { stock: 2 });
    expect(answer.body).toMatchObject({ price: 100, total: 2, available: 0, held: 1, sold: 1 });
    expect(verdict(await api.order(id, "cat"))).toBe("410 all_held");
    await api.expectCleanAudit(id);
  });

  test("of restocks made from one reading of the total, one is taken and the rest are told", async () => {
    const id = await api.sale();
    await api.order(id, "ann");

    const answers = await Promise.all(
      [1, 2, 3].map(() => edit(id, { stock: 15, expectedStock: 10 })),
    );

    expect(answers.map(verdict).sort()).toEqual(["200", "409 wrong_state", "409 wrong_state"]);
    expect(await api.stock(id)).toEqual({ total: 15, available: 14, held: 1, sold: 0 });
  });

  test("an item with no stock is sold out from the start", async () => {
    const id = await api.sale({ stock: 0 });

    expect(verdict(await api.order(id, "ann"))).toBe("410 sold_out");
    await api.expectCleanAudit(id);
  });

  test("stock of many millions and amounts beyond 32 bits are exact", async () => {
    const items = [item("a", { stock: 900_000_000, price: 99_999_999_999 })];
    const id = await api.sale({ items, perUserLimit: null });

    const { body: order } = await api.order(id, "ann", buy(["a", 10_000]));

    expect((await api.confirm(order)).body.amount).toBe(999_999_999_990_000);
    expect(await api.stock(id)).toMatchObject({ available: 899_990_000, sold: 10_000 });
    await api.expectCleanAudit(id);
  });
});

describe("prices", () => {
  test("the list price is shown beside the sale price, and is not charged", async () => {
    const id = await api.sale({ items: [item("a", { listPrice: 250 }), item("b")] });

    const { body } = await api.send("GET", `/v1/campaigns/${id}/items`);

    expect(body.data).toMatchObject([{ price: 100, listPrice: 250 }, { listPrice: null }]);
    expect((await api.order(id, "ann")).body.amount).toBe(100);
    expect((await edit(id, { listPrice: null })).body.listPrice).toBeNull();
  });

  test("an order keeps the price and name that it was placed at", async () => {
    const id = await api.sale();
    const { body: early } = await api.order(id, "ann");

    await edit(id, { price: 170, name: "Renamed" });

    expect((await api.order(id, "bob")).body).toMatchObject({ amount: 170 });
    expect((await api.confirm(early, "paid", 100)).body).toMatchObject({
      status: "confirmed",
      amount: 100,
      lines: [{ name: "Item A", unitPrice: 100 }],
    });
    await api.expectCleanAudit(id);
  });
});
