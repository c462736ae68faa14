import { afterAll, expect, onTestFinished, test } from "vitest";
import { Api, crowd, tally, verdict } from "../support/api.ts";
import { payingSteps, providerNames, startProviders } from "../support/paying-shop.ts";
import { startStack } from "../support/stack.ts";
import { addReceiver, allowLoopback } from "../support/webhooks.ts";

const { providers, settings, notifyAt, stopProviders } = await startProviders();
const shop = await startStack({ ...settings, ...allowLoopback, metricsPort: "0" });
const { api, nodes } = shop;
const { checkout } = payingSteps(api, providers);
notifyAt(nodes[0].url);
afterAll(() => shop.stop().then(stopProviders));

const recordsOf = async ({ id }) =>
  (await api.all("/unknown-payments")).filter(({ paymentId }) => paymentId === id);

async function gauge() {
  const metrics = await (await fetch(`${nodes[0].metricsUrl}/metrics`)).text();
  return Number(/^rushgate_unknown_payments (\d+)/m.exec(metrics)[1]);
}

/** A payment that a restore has taken out of the database. */
async function lostPayment(name) {
  const { payment } = await checkout(name);
  await shop.sql(`delete from payments where id = '${payment.id}'`);
  return payment;
}

test.each(providerNames)(
  "money that %s took for a lost payment alerts once, until it is settled",
  async (name) => {
    const receiver = await addReceiver(api, { events: ["payment.unknown"] }, onTestFinished);
    const payment = await lostPayment(name);
    await providers[name].pay(payment);
    const { headers, body: rawBody } = providers[name].notification(payment);
    const notify = () => api.send("POST", `/v1/hooks/${name}`, { headers, rawBody });

    expect(tally(await crowd(6, notify))).toEqual({ 200: 6 });

    const records = await recordsOf(payment);
    const transactionId = expect.stringContaining(providers[name].trade(payment).transactionId);
    expect(records).toMatchObject([
      { provider: name, transactionId, amount: 100, currency: "CNY", status: "open" },
    ]);
    await receiver.drained();
    expect(receiver.events()).toMatchObject([{ type: "payment.unknown", data: records[0] }]);
    expect(await gauge()).toBe(1);

    const settle = () =>
      api.admin("POST", `/unknown-payments/${records[0].id}/settle`, { note: "Refunded" });
    expect(tally(await crowd(2, settle))).toEqual({ 200: 1, "409 wrong_state": 1 });
    await notify();

    expect(await recordsOf(payment)).toMatchObject([{ status: "settled", note: "Refunded" }]);
    expect((await api.admin("GET", "/unknown-payments?status=open")).body.data).toEqual([]);
    expect(await receiver.log()).toHaveLength(1);
    expect(await gauge()).toBe(0);
  },
);

test.each(providerNames)(
  "%s's news that is forged, or of no money, is not recorded",
  async (name) => {
    const payment = await lostPayment(name);

    expect((await providers[name].notify(payment)).status).toBe(200);
    await providers[name].pay(payment);
    expect((await providers[name].notify(payment, { forged: true })).status).toBe(401);

    expect(await recordsOf(payment)).toEqual([]);
  },
);

test("a payment to another shop or application on the Stripe account is ignored", async () => {
  const other = await startStack({ ...settings, publicUrl: "https://other.example" });
  onTestFinished(other.stop);
  const { payment } = await payingSteps(other.api, providers).checkout("stripe");
  await providers.stripe.pay(payment);

  expect((await providers.stripe.notify(payment)).status).toBe(200);
  expect((await providers.stripe.notify(payment, { foreign: true })).status).toBe(200);

  expect(await recordsOf(payment)).toEqual([]);
});

test("a lost Stripe payment that was started under an earlier public URL is recorded", async () => {
  const before = await shop.startNode({ ...settings, publicUrl: "https://old.example" });
  onTestFinished(before.stop);
  const { payment } = await payingSteps(new Api(before.url), providers).checkout("stripe");
  await shop.sql(`delete from payments where id = '${payment.id}'`);
  await providers.stripe.pay(payment);

  expect((await providers.stripe.notify(payment)).status).toBe(200);

  expect(await recordsOf(payment)).toMatchObject([{ provider: "stripe", status: "open" }]);
});

test("what was never recorded cannot be settled", async () => {
  expect(verdict(await api.admin("POST", "/unknown-payments/none/settle", {}))).toBe(
    "404 not_found",
  );
});
