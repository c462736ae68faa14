import { setTimeout as sleep } from "node:timers/promises";
import { afterAll, expect, test } from "vitest";
import { crowd, tally, verdict } from "../support/api.ts";
import { numbersWon, statusOf } from "../support/shoppers.ts";
import { patient } from "../support/sites.ts";
import { beginsWrite, SqlTap } from "../support/sql-tap.ts";
import { startStack } from "../support/stack.ts";

const tap = new SqlTap();
const { api, stop } = await startStack(patient, tap.wrap);
afterAll(stop);

const cancel = ({ userId, no }) => api.shopper(userId, "POST", `/v1/orders/${no}/cancel`);

/** The reasons in the ledger for each order, such as "order confirm". */
async function movements(id) {
  const reasons = {};
  for (const { orderNo, reason } of await api.all(`/campaigns/${id}/ledger`)) {
    if (orderNo) reasons[orderNo] = `${reasons[orderNo] ?? ""} ${reason}`.trim();
  }
  return Object.values(reasons);
}

test("confirms racing the end of their holds sell each unit once", async () => {
  const id = await api.sale({ stock: 100, holdSeconds: 1 });

  const answers = await crowd(100, async (index) => {
    const { body: order } = await api.order(id, `shopper-${index}`);
    // Spread over both sides of the deadline.
    await sleep(Date.parse(order.holdUntil) - Date.now() + (index - 30) * 4);
    return api.confirm(order);
  });

  expect(tally(answers)).toEqual({ 200: 100 });
  expect(await api.stock(id)).toEqual({ total: 100, available: 0, held: 0, sold: 100 });
  expect(["order confirm", "order expire confirm"]).toEqual(
    expect.arrayContaining(await movements(id)),
  );
  await api.expectCleanAudit(id);
});

test("a hold that was found due, and is confirmed before its expiry runs, stays sold", async () => {
  const id = await api.sale({ stock: 1, holdSeconds: 2 });
  const { body: order } = await api.order(id, "ann");
  const confirm = tap.hold(beginsWrite);
  const confirming = api.confirm(order);
  let isFoundDue = false;
  tap.intercept(async ({ sql }, send) => {
    const result = await send();
    isFoundDue ||= /due_at. <=/.test(sql) && result.rows.length > 0;
    return result;
  });
  await expect.poll(() => isFoundDue).toBe(true);

  confirm.release();

  expect(verdict(await confirming)).toBe("200");
  // An operator's command queues behind the expiry.
  await crowd(2, () => api.admin("POST", `/campaigns/${id}/close`));
  expect(await statusOf(api, order)).toBe("confirmed");
  expect(await api.stock(id)).toEqual({ total: 1, available: 0, held: 0, sold: 1 });
  await api.expectCleanAudit(id);
});

test("late confirms and newcomers race for released stock, and each unit goes to one", async () => {
  const id = await api.sale({ stock: 40 });
  const orders = await crowd(40, async (index) => (await api.order(id, `early-${index}`)).body);
  await Promise.all(orders.map(cancel));
  const confirmAll = () => Promise.all(orders.map((order) => api.confirm(order, order.no)));

  const [newcomers, confirms] = await Promise.all([
    crowd(25, (index) => api.order(id, `late-${index}`)),
    confirmAll(),
  ]);

  const held = numbersWon(newcomers).length;
  expect(tally(confirms)[200]).toBe(40 - held);
  expect(await api.stock(id)).toEqual({ total: 40, available: 0, held, sold: 40 - held });
  await api.admin("PATCH", `/campaigns/${id}/items/a`, { stock: 100 });
  expect((await confirmAll()).map(verdict), "a refusal is final").toEqual(confirms.map(verdict));
  await api.expectCleanAudit(id);
});

test("parallel cancels of one order release its stock once", async () => {
  const id = await api.sale({ stock: 2 });
  const { body: order } = await api.order(id, "ann");
  await api.order(id, "bob");

  const answers = await crowd(20, () => cancel(order));

  expect(tally(answers)).toEqual({ 200: 1, "409 wrong_state": 19 });
  expect(await api.stock(id)).toEqual({ total: 2, available: 1, held: 1, sold: 0 });
  expect(await movements(id)).toEqual(["order cancel", "order"]);
});

test("of parallel payments for one order, one is taken", async () => {
  const id = await api.sale({ stock: 2 });
  const { body: order } = await api.order(id, "ann");

  const answers = await crowd(20, (index) => api.confirm(order, `payment-${index}`));

  expect(tally(answers)).toEqual({ 200: 1, "409 wrong_state": 19 });
  expect(await movements(id)).toEqual(["order confirm"]);
});

test("parallel refunds of one order restock once", async () => {
  const id = await api.sale({ stock: 2 });
  const { body: order } = await api.order(id, "ann");
  await api.confirm(order);

  const answers = await crowd(20, () => api.admin("POST", `/orders/${order.no}/refund`));

  expect(tally(answers)).toEqual({ 200: 1, "409 wrong_state": 19 });
  expect(await api.stock(id)).toEqual({ total: 2, available: 2, held: 0, sold: 0 });
});
