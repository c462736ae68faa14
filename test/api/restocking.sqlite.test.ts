import { afterAll, expect, test } from "vitest";
import { verdict } from "../support/api.ts";
import { best, chosen, ticketingSteps } from "../support/performances.ts";
import { buy } from "../support/shorthand.ts";
import { startStack } from "../support/stack.ts";

const { api, sql, stop } = await startStack();
afterAll(stop);

const { performance, purchase, manage, invite, refund, reread, scan, takenSeats } =
  ticketingSteps(api);
const fulfil = ({ no }) => api.admin("POST", `/orders/${no}/fulfil`);
const refundOwn = ({ no, userId }, body) =>
  api.shopper(userId, "POST", `/v1/orders/${no}/refund`, body);
const copyOf = async (id) => (await manage(id, "POST", "/copy", {})).body.id;

/** Ann's free tickets: A1 was blocked, A2 has been used, and A3 is neither. */
async function aMixedOrder(terms) {
  const id = await performance(terms);
  await manage(id, "POST", "/seats/block", { seats: ["A1"] });
  const { body: order } = await invite(id, { ...chosen("A1", "A2", "A3"), userId: "ann" });
  await scan(id, order.tickets[1].code);
  return { id, order };
}

test("goods that were sent stay off sale, unless the operator restocks them", async () => {
  const id = await api.sale({ perUserLimit: null });
  const order = await purchase(id, "ann", buy(["a", 4]));
  expect((await reread(order)).writeOffs).toBeUndefined();
  await fulfil(order);
  expect((await reread(order)).writeOffs).toEqual([{ reason: "fulfilled" }]);

  await refund(order, buy(["a", 1]));
  expect(await api.stock(id)).toEqual({ total: 9, available: 6, held: 0, sold: 3 });
  await refund(order, { ...buy(["a", 1]), restock: true });
  expect(await api.stock(id)).toEqual({ total: 9, available: 7, held: 0, sold: 2 });
  await refund(order);
  expect(await api.stock(id)).toEqual({ total: 7, available: 7, held: 0, sold: 0 });
  await api.expectCleanAudit(id);
});

test.each([
  ["by default", {}, ["A1", "A2"]],
  ["with restock", { restock: true }, []],
  ["without restock", { restock: false }, ["A1", "A2", "A3"]],
])("one refund of a blocked, a used and an unused seat, %s", async (_, body, offSale) => {
  const { id, order } = await aMixedOrder();
  expect((await reread(order)).writeOffs).toEqual([
    { reason: "blocked", places: [0] },
    { reason: "used", places: [1] },
  ]);

  const { body: refunded } = await refund(order, body);

  expect(refunded).toMatchObject({ tickets: [], history: [{ status: "refunded" }] });
  expect(await takenSeats(id)).toEqual(offSale);
  expect(await api.stock(id)).toMatchObject({ total: 6 - offSale.length, sold: 0 });
  expect((await api.admin("GET", `/refunds?orderNo=${order.no}`)).body.data).toHaveLength(1);
  await api.expectCleanAudit(id);
});

test("a posted ticket is void once refunded, so only a used place stays off sale", async () => {
  const id = await performance();
  const order = await purchase(id, "ann", best(3, "floor"));
  await fulfil(order);
  await scan(id, order.tickets[0].code);

  await refund(order, { tickets: order.tickets.slice(0, 2).map(({ code }) => code) });

  expect(await api.stock(id, "floor")).toEqual({ total: 4, available: 3, held: 0, sold: 1 });
  expect(await reread(order)).toMatchObject({ status: "fulfilled", lines: [{ refunded: 2 }] });
  await api.expectCleanAudit(id);
});

test("a guest who gives back a blocked seat does not put it on sale", async () => {
  const { id, order } = await aMixedOrder({ rules: { shopperRefunds: true } });

  expect(verdict(await refundOwn(order, { ...chosen("A1", "A3"), reference: "r" }))).toBe("200");

  expect(verdict(await api.order(id, "bob", chosen("A1")))).toBe("410 seat_taken");
  expect(verdict(await api.order(id, "bob", chosen("A3")))).toBe("201");
  await api.expectCleanAudit(id);
});

test("a performance that is called off midway is copied with its used places on sale", async () => {
  const { id } = await aMixedOrder();
  await scan(id, (await purchase(id, "bob", best(2, "floor"))).tickets[0].code);
  await refund(await purchase(id, "cat", chosen("A6")), { restock: false });
  const withheld = await purchase(id, "dan", best(2, "floor"));
  await scan(id, withheld.tickets[0].code);
  await refund(withheld, { restock: false });

  await manage(id, "POST", "/cancel", {});

  await expect.poll(() => takenSeats(id)).toEqual(["A1", "A2", "A6"]);
  await expect.poll(() => api.stock(id, "floor")).toMatchObject({ total: 2, sold: 0 });
  const copy = await copyOf(id);
  expect(await takenSeats(copy)).toEqual(["A1", "A6"]);
  expect(await api.stock(copy, "floor")).toMatchObject({ total: 4 });
  await api.expectCleanAudit(copy);
});

test("a blocked seat that went to a guest is blocked in a copy", async () => {
  const { id } = await aMixedOrder();

  expect(await takenSeats(await copyOf(id))).toEqual(["A1"]);
});

test("a copy keeps what an operator decided after a used ticket's refund", async () => {
  const id = await performance();
  const order = await purchase(id, "ann", {
    lines: [{ seats: ["A1"] }, ...best(1, "floor").lines],
  });
  for (const { code } of order.tickets) await scan(id, code);
  await refund(order);

  for (const action of ["release", "block"])
    await manage(id, "POST", `/seats/${action}`, { seats: ["A1"] });
  await manage(id, "PATCH", "/items/floor", { stock: 5 });

  const copy = await copyOf(id);
  expect(await takenSeats(copy)).toEqual(["A1"]);
  expect(await api.stock(copy, "floor")).toMatchObject({ total: 5 });
});

test("references that version 0.2.0 stored still repeat their refunds", async () => {
  const id = await api.sale({ perUserLimit: null, rules: { shopperRefunds: true } });
  const order = await purchase(id, "ann", buy(["a", 4]));
  const part = { ...buy(["a", 1]), reference: "old" };
  await Promise.all([refund(order, part), refundOwn(order, part)]);
  await sql(`update refunds set request = '[true,["1 a"],[],[]]' where order_no = '${order.no}'`);

  const repeats = [
    await refund(order, part),
    await refund(order, { ...part, restock: true }),
    await refundOwn(order, part),
    await refund(order, { ...part, restock: false }),
  ];

  expect(repeats.map(verdict)).toEqual(["200", "200", "200", "422 key_reused"]);
  expect(await api.stock(id)).toMatchObject({ sold: 2 });
});
