import { afterAll, describe, expect, test } from "vitest";
import { verdict } from "../support/api.ts";
import { startStackWithMovableTime } from "../support/movable-time.ts";
import { buy, item } from "../support/shorthand.ts";

const { api, advance, stop } = await startStackWithMovableTime();
afterAll(stop);

const act = (order, action, body) => api.admin("POST", `/orders/${order.no}/${action}`, body);
const cancel = (order, userId = order.userId) =>
  api.shopper(userId, "POST", `/v1/orders/${order.no}/cancel`);

async function reread({ no }) {
  const { contact, ...order } = (await api.admin("GET", `/orders/${no}`)).body;
  expect(contact).toBeNull();
  return order;
}

async function aHeldOrder(terms) {
  const id = await api.sale({ stock: 1, ...terms });
  return { id, order: (await api.order(id, "ann")).body };
}

describe("cancelling", () => {
  test("puts every line back on sale at once", async () => {
    const id = await api.sale({ items: [item("a"), item("b")], perUserLimit: null });
    const everything = buy(["a", 10], ["b", 10]);
    const { body: order } = await api.order(id, "ann", everything);

    const answer = await cancel(order);

    expect(answer).toMatchObject({ status: 200, body: { status: "cancelled", holdUntil: null } });
    expect(verdict(await api.order(id, "bob", everything))).toBe("201");
    await api.expectCleanAudit(id);
  });

  test("is recorded as the shopper's doing or the operator's", async () => {
    const [mine, theirs] = [await aHeldOrder(), await aHeldOrder()];

    expect((await cancel(mine.order)).body.history).toMatchObject([{ by: "shopper" }]);
    expect((await act(theirs.order, "cancel")).body.history).toMatchObject([{ by: "operator" }]);
  });
});

test("a hold ends by itself, and its stock goes to the next buyer", async () => {
  const { id, order } = await aHeldOrder({ holdSeconds: 60 });
  const { order: longer } = await aHeldOrder({ holdSeconds: 6000 });
  const { order: paid } = await aHeldOrder({ holdSeconds: 60 });
  await api.confirm(paid);

  await advance({ seconds: 61 });

  await expect.poll(async () => verdict(await api.order(id, "bob"))).toBe("201");
  expect(await reread(order)).toMatchObject({
    status: "expired",
    holdUntil: null,
    history: [{ status: "expired", by: "system" }],
  });
  expect((await reread(longer)).status).toBe("held");
  expect((await reread(paid)).status).toBe("confirmed");
  await api.expectCleanAudit(id);
});

test("holds still end after the sale has closed", async () => {
  const { id } = await aHeldOrder({ holdSeconds: 60 });
  await api.admin("POST", `/campaigns/${id}/close`);

  await advance({ seconds: 61 });

  await expect.poll(() => api.stock(id)).toMatchObject({ available: 1, held: 0 });
});

test("an order's history tells each step, and its tracking number stays with it", async () => {
  const { id, order } = await aHeldOrder();

  await api.confirm(order);
  await act(order, "fulfil", { trackingNumber: "SF123" });
  expect(await api.stock(id)).toEqual({ total: 1, available: 0, held: 0, sold: 1 });
  const { body: refunded } = await act(order, "refund");

  expect(refunded).toMatchObject({
    trackingNumber: "SF123",
    history: [{ status: "confirmed" }, { status: "fulfilled" }, { status: "refunded" }],
  });
  const times = [order.createdAt, ...refunded.history.map(({ at }) => at)];
  expect(times).toEqual(times.toSorted());
  expect(await reread(order)).toEqual(refunded);
});

describe("a refund", () => {
  test("restocks unless told otherwise", async () => {
    const { id, order } = await aHeldOrder();
    await api.confirm(order);

    expect(await act(order, "refund")).toMatchObject({ status: 200, body: { status: "refunded" } });

    expect(await api.stock(id)).toEqual({ total: 1, available: 1, held: 0, sold: 0 });
    expect(verdict(await api.order(id, "bob"))).toBe("201");
    await api.expectCleanAudit(id);
  });

  test("without restock lowers the total", async () => {
    const { id, order } = await aHeldOrder();
    await api.confirm(order);

    await act(order, "refund", { restock: false });

    expect(await api.stock(id)).toEqual({ total: 0, available: 0, held: 0, sold: 0 });
    expect(verdict(await api.order(id, "bob"))).toBe("410 sold_out");
    await api.expectCleanAudit(id);
  });

  test("moves a free order's stock too", async () => {
    const { id, order } = await aHeldOrder({ items: [item("a", { price: 0 })] });

    expect(verdict(await act(order, "refund"))).toBe("200");

    expect(await api.stock(id)).toMatchObject({ available: 10, sold: 0 });
  });
});

test.each([
  ["held", [], ["fulfil", "refund"]],
  ["cancelled", ["cancel"], ["cancel", "fulfil", "refund"]],
  ["confirmed", ["confirm"], ["cancel", "confirm"]],
  ["fulfilled", ["confirm", "fulfil"], ["cancel", "confirm", "fulfil"]],
  ["refunded", ["confirm", "refund"], ["cancel", "confirm", "fulfil", "refund"]],
])("what a %s order's status forbids is wrong_state", async (status, steps, forbidden) => {
  const { id, order } = await aHeldOrder();
  const run = (action) => (action === "confirm" ? api.confirm(order) : act(order, action));
  for (const step of steps) await run(step);
  const before = [await reread(order), await api.stock(id)];
  expect(before[0].status).toBe(status);

  for (const action of forbidden) {
    expect(verdict(await run(action)), action).toBe("409 wrong_state");
  }

  expect([await reread(order), await api.stock(id)]).toEqual(before);
});

test("another shopper's order is as absent as one that does not exist", async () => {
  const { order } = await aHeldOrder();

  const theirs = await api.shopper("bob", "GET", `/v1/orders/${order.no}`);

  expect(verdict(theirs)).toBe("404 not_found");
  expect(theirs.body).toEqual((await api.shopper("bob", "GET", "/v1/orders/NONE")).body);
  expect(verdict(await cancel(order, "bob"))).toBe("404 not_found");
  expect((await reread(order)).status).toBe("held");
});
