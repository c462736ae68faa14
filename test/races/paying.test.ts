import { afterAll, expect, test } from "vitest";
import { crowd, tally } from "../support/api.ts";
import { holdSeconds, providerNames, startPayingShop } from "../support/paying-shop.ts";
import { buy } from "../support/shorthand.ts";

const shop = await startPayingShop();
const { api, providers, begin, hold } = shop;
const { stripe } = providers;
afterAll(shop.stop);

/** Sends it through the client, which takes turns between the nodes. */
function notify(payment) {
  const { headers, body } = providers[payment.provider].notification(payment);
  return api.send("POST", `/v1/hooks/${payment.provider}`, { headers, rawBody: body });
}

function keptOf(payments) {
  const kept = (payment) =>
    providers[payment.provider].captured(payment) - providers[payment.provider].refunded(payment);
  return payments.reduce((sum, payment) => sum + kept(payment), 0);
}

/** Orders whose payments went through after their holds had ended. Nobody has been told. */
async function paidLate(id, count) {
  const payments = await crowd(count, async (index) => begin(await hold(id, `${index}`), "stripe"));
  await shop.endHolds();
  await expect.poll(() => api.stock(id)).toMatchObject({ held: 0 });
  await shop.levelGate(id);
  await crowd(count, (index) => stripe.pay(payments[index], { evenIfClosed: true }));
  return payments;
}

test("of three payments notified at once and many times, one is kept", async () => {
  const id = await api.sale();
  const order = await hold(id);
  const payments = await Promise.all(providerNames.map((name) => begin(order, name)));
  for (const payment of payments) await providers[payment.provider].pay(payment);

  const answers = await crowd(30, (index) => notify(payments[index % 3]));

  expect(tally(answers)).toEqual({ 200: 30 });
  const twice = { reason: "paid_twice", status: "succeeded" };
  await shop.untilRefunds(order, twice, twice);
  expect(keptOf(payments)).toBe(100);
  expect(await api.stock(id)).toMatchObject({ held: 0, sold: 1 });
  await api.expectCleanAudit(id);
});

test("payments that race the end of their holds all keep their stock", async () => {
  const id = await api.sale({ stock: 40, holdSeconds });
  const payments = await crowd(40, async (index) => begin(await hold(id, `${index}`), "stripe"));
  await crowd(40, (index) => stripe.pay(payments[index]));

  const [, , rivals] = await Promise.all([
    shop.endHolds(),
    crowd(20, (index) => notify(payments[index])),
    crowd(40, (index) => api.order(id, `rival-${index}`)),
  ]);

  await expect.poll(() => api.stock(id)).toMatchObject({ held: 0, sold: 40 });
  expect(tally(rivals)[201]).toBeUndefined();
  expect(keptOf(payments)).toBe(4000);
  await api.expectCleanAudit(id);
});

test("late money and new shoppers share the stock, and the rest is refunded", async () => {
  const id = await api.sale({ stock: 20, holdSeconds });
  const payments = await paidLate(id, 20);

  const answers = await crowd(40, (index) =>
    index % 2 ? notify(payments[index >> 1]) : api.order(id, `rival-${index}`),
  );

  const { available, held, sold } = await api.stock(id);
  expect([available, held]).toEqual([0, tally(answers)[201] ?? 0]);
  await expect.poll(() => keptOf(payments)).toBe(sold * 100);
  await api.expectCleanAudit(id);
});

test("racing refunds never come to more than was captured", async () => {
  const rules = { shopperRefunds: true };
  const { id, order, payment } = await shop.purchase("stripe", { rules }, buy(["a", 5]));

  const answers = await crowd(30, (index) =>
    index % 2
      ? shop.refund(order, buy(["a", 1]))
      : shop.own(order, "POST", "/refund", { ...buy(["a", 1]), reference: `${index}` }),
  );

  expect(tally(answers)).toEqual({ 200: 5, "409 wrong_state": 25 });
  await shop.untilRefunds(order, ...Array(5).fill({ amount: 100, status: "succeeded" }));
  expect(stripe.refunded(payment)).toBe(500);
  await api.expectCleanAudit(id);
});

test("racing repeats of one reference refund once", async () => {
  const { order } = await shop.purchase("stripe", {}, buy(["a", 5]));

  const answers = await crowd(20, () => shop.refund(order, { ...buy(["a", 1]), reference: "r" }));

  expect(tally(answers)).toEqual({ 200: 20 });
  await shop.untilRefunds(order, { amount: 100, status: "succeeded" });
});

test("payments that race a campaign's cancellation all go back", async () => {
  const id = await api.sale({ stock: 30 });
  const payments = await crowd(30, async (index) => begin(await hold(id, `${index}`), "stripe"));
  await crowd(30, (index) => stripe.pay(payments[index]));

  await crowd(30, (index) =>
    index === 15 ? api.admin("POST", `/campaigns/${id}/cancel`, {}) : notify(payments[index]),
  );

  await expect.poll(() => keptOf(payments)).toBe(0);
  expect(await api.stock(id)).toMatchObject({ available: 30 });
  await api.expectCleanAudit(id);
});
