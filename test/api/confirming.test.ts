import { afterAll, describe, expect, test } from "vitest";
import { verdict } from "../support/api.ts";
import { startStackWithMovableTime } from "../support/movable-time.ts";
import { buy, item } from "../support/shorthand.ts";

const { api, advance, levelGate, stop } = await startStackWithMovableTime();
afterAll(stop);

const cancel = (order) => api.shopper(order.userId, "POST", `/v1/orders/${order.no}/cancel`);
const statusOf = async (order) => (await api.admin("GET", `/orders/${order.no}`)).body.status;

async function expire(order) {
  await advance({ seconds: 301 });
  await expect.poll(() => statusOf(order)).toBe("expired");
  await levelGate(order.campaignId);
}

async function aHeldOrder() {
  const id = await api.sale({ stock: 1 });
  return { id, order: (await api.order(id, "ann")).body };
}

describe("a reference", () => {
  test("confirms once, however often it is sent", async () => {
    const { id, order } = await aHeldOrder();

    const first = await api.confirm(order, "pay-1");

    expect(first).toMatchObject({ status: 200, body: { status: "confirmed", holdUntil: null } });
    expect(await api.confirm(order, "pay-1")).toMatchObject({ status: 200, body: first.body });
    expect(await api.stock(id)).toEqual({ total: 1, available: 0, held: 0, sold: 1 });
  });

  test("repeated after a refund does not sell the order again", async () => {
    const { id, order } = await aHeldOrder();
    await api.confirm(order, "pay-1");
    await api.admin("POST", `/orders/${order.no}/refund`);

    const repeat = await api.confirm(order, "pay-1");

    expect(repeat).toMatchObject({ status: 200, body: { status: "refunded" } });
    expect(await api.stock(id)).toMatchObject({ available: 1, sold: 0 });
  });

  test("is refused on an order that another one has paid", async () => {
    const { order } = await aHeldOrder();
    await api.confirm(order, "pay-1");

    expect(verdict(await api.confirm(order, "pay-2"))).toBe("409 wrong_state");
    expect(verdict(await api.confirm(order, "pay-1"))).toBe("200");
  });

  test.each([0, 99, 101])("with %i for an order of 100 leaves the hold", async (amount) => {
    const { id, order } = await aHeldOrder();

    expect(verdict(await api.confirm(order, "pay-1", amount))).toBe("409 wrong_amount");

    expect((await api.admin("GET", `/orders/${order.no}`)).body).toEqual({
      ...order,
      contact: null,
    });
    expect(verdict(await api.confirm(order, "pay-2"))).toBe("200");
    await api.expectCleanAudit(id);
  });

  test("that was refused stays refused, even with the amount put right", async () => {
    const { order } = await aHeldOrder();
    const first = await api.confirm(order, "pay-1", 99);

    const corrected = await api.confirm(order, "pay-1", 100);

    expect(corrected).toMatchObject({ status: 409, body: first.body });
    expect(await statusOf(order)).toBe("held");
  });
});

describe.each([
  ["expiry", expire],
  ["a cancel", cancel],
])("money that arrives after %s", (_, endHold) => {
  test("takes the stock again if it is free, though the sale has closed", async () => {
    const { id, order } = await aHeldOrder();
    await endHold(order);
    await api.admin("POST", `/campaigns/${id}/close`);

    expect(await api.confirm(order)).toMatchObject({ status: 200, body: { status: "confirmed" } });

    expect(await api.stock(id)).toEqual({ total: 1, available: 0, held: 0, sold: 1 });
    await api.expectCleanAudit(id);
  });

  test("is refused for good if someone else has the stock", async () => {
    const { id, order } = await aHeldOrder();
    await endHold(order);
    const { body: next } = await api.order(id, "bob");

    const refused = await api.confirm(order, "late");
    await cancel(next);

    expect(verdict(refused)).toBe("410 all_held");
    expect(await api.confirm(order, "late")).toMatchObject({ status: 410, body: refused.body });
    expect(await api.stock(id)).toEqual({ total: 1, available: 1, held: 0, sold: 0 });
    expect(verdict(await api.confirm(order, "paid-afresh"))).toBe("200");
    await api.expectCleanAudit(id);
  });

  test("is refused for good if the shopper has since reached the limit", async () => {
    const id = await api.sale();
    const { body: order } = await api.order(id, "ann");
    await endHold(order);
    const { body: next } = await api.order(id, "ann");

    expect(verdict(await api.confirm(order, "late"))).toBe("409 limit_reached");
    await cancel(next);

    expect(verdict(await api.confirm(order, "late"))).toBe("409 limit_reached");
    expect(await api.stock(id)).toMatchObject({ available: 10, sold: 0 });
  });

  test("takes none of an order's items when one of them is gone", async () => {
    const id = await api.sale({ items: [item("a"), item("b", { stock: 1 })], perUserLimit: null });
    const { body: order } = await api.order(id, "ann", buy(["a", 1], ["b", 1]));
    await endHold(order);
    await api.confirm((await api.order(id, "bob", buy(["b", 1]))).body);

    expect((await api.confirm(order)).body).toMatchObject({ code: "sold_out", item: "b" });

    expect(await api.stock(id, "a")).toMatchObject({ available: 10 });
    await api.expectCleanAudit(id);
  });
});
