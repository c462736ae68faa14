import { inspect } from "node:util";
import { expect, test } from "vitest";
import { startAdapterRig } from "../../../test/support/providers/adapter-rig.ts";
import { parseSettings } from "../../runtime/config/settings.ts";
import { loadProviders } from "../providers.ts";

const { mockServer, provider, load, started, paid, aRefund, read } =
  await startAdapterRig("stripe");

test.each([
  ["JPY", 500, 500],
  ["HUF", 50_000, 50_000],
  ["ISK", 500, 50_000],
  ["UGX", 5000, 500_000],
  ["MGA", 500_000, 5000],
  ["KWD", 5120, 5120],
])("%s %i is %i to Stripe, there and back", async (currency, amount, onTheWire) => {
  const payment = await paid({ currency, amount });
  const notification = mockServer.notification(payment);
  await provider.refund(payment, aRefund(payment, amount));

  expect(JSON.parse(notification.body).data.object.amount_total).toBe(onTheWire);
  expect(read(notification).state.capture).toMatchObject({ currency, amount });
  expect(mockServer.refunded(payment)).toBe(amount);
});

test.each(["MGA", "KWD"])("an amount of %s is refused rather than rounded", async (currency) => {
  await expect(started({ currency, amount: 5124 })).rejects.toThrow(/fraction/);

  const payment = await paid({ currency, amount: 10_000 });
  expect((await provider.refund(payment, aRefund(payment, 5124))).status).toBe("failed");
  expect(mockServer.refunds(payment)).toEqual([]);
});

test.each([
  ["TWD", 1000, "amount_too_small"],
  ["KPW", 1000, "currency_not_taken"],
])("%s %i, which only Stripe can judge, is refused for good", async (currency, amount, cause) => {
  expect(provider.refusePrice({ currency, amount })).toBeUndefined();

  await expect(started({ currency, amount })).rejects.toMatchObject({ obstacle: { cause } });
});

test.each([
  ["USD", 49, "amount_too_small"],
  ["USD", 50, undefined],
  ["GBP", 30, undefined],
  ["HUF", 17_499, "amount_too_small"],
  ["KWD", 2755, "amount_too_precise"],
  ["KWD", 2750, undefined],
  ["MGA", 500_050, "amount_too_precise"],
  ["ISK", 501, undefined],
  ["USD", 10 ** 12, "amount_too_large"],
])("%s %i is judged with no call: %s", (currency, amount, cause) => {
  expect(provider.refusePrice({ currency, amount })?.cause).toBe(cause);
});

test.each([
  ["sk_test_example", 25],
  ["sk_live_example", 100],
])("by default %s gets 25 calls a second for each endpoint, and %i in all", async (key, total) => {
  const stated = [];
  const given = {
    stripeSecretKey: key,
    stripeWebhookSecret: "whsec_a",
    publicUrl: "https://a.example",
  };

  await loadProviders(parseSettings(given), Date.now, (_name, limits) => stated.push(limits));

  expect(stated).toEqual([{ perSecond: 25, totalPerSecond: total }]);
});

test("a long hold sets the session's expiry, and the price is never converted", async () => {
  const expiresAt = (Math.floor(Date.now() / 1000) + 7200) * 1000;

  const payment = await started({ expiresAt });

  expect(mockServer.trade(payment)).toMatchObject({ expiresAt, isPriceAdaptive: false });
});

test.each([
  ["pay", "paid"],
  ["decline", "closed"],
])("a delayed method stays open until the bank's %s", async (action, status) => {
  const payment = await started();
  mockServer.payByDelayedMethod(payment);
  expect(read(mockServer.notification(payment)).state).toEqual({ status: "open" });
  expect(await provider.close(payment)).toEqual({ status: "open" });

  await mockServer[action](payment);

  expect(read(mockServer.notification(payment)).state.status).toBe(status);
  expect((await provider.query(payment)).status).toBe(status);
});

test("another application's events are acknowledged and ignored", async () => {
  const payment = await paid();
  const refund = aRefund(payment);
  await provider.refund(payment, refund);

  expect(read(mockServer.notification(payment, { foreign: true }))).toEqual({ about: "other" });
  expect(read(mockServer.refundNotification(refund, { foreign: true }))).toEqual({
    about: "other",
  });
});

test("an old signature is refused, and so is test money on a live account", async () => {
  const payment = await paid();
  const live = await load({ stripeSecretKey: "sk_live_example" });

  expect(read(mockServer.notification(payment, { ageSeconds: 302 }))).toBeUndefined();
  expect(read(mockServer.notification(payment), live)).toBeUndefined();
  expect(read(mockServer.notification(payment, { livemode: true }), live)).toBeDefined();
});

test("a wrong key settles no refund and is not quoted", async () => {
  const payment = await paid();
  const stranger = await load({ stripeSecretKey: "sk_test_mistyped" });

  const error = await stranger.refund(payment, aRefund(payment)).catch((thrown) => thrown);

  expect(error.message).toMatch(/401/);
  expect(inspect(error)).not.toContain("mistyped");
});

test("a refund that fails after it succeeded is reported as spent", async () => {
  const payment = await paid();
  const refund = aRefund(payment);
  await provider.refund(payment, refund);

  mockServer.settleRefund(refund, "failed");

  expect(await provider.queryRefund(payment, refund)).toMatchObject({ failure: { isSpent: true } });
});

test("a refund is found among more than a page of others, after its key has expired", async () => {
  const payment = await paid();
  const refunds = Array.from({ length: 102 }, () => aRefund(payment, 1));
  for (const refund of refunds) await provider.refund(payment, refund);
  mockServer.advance({ seconds: 86_401 });

  expect(await provider.refund(payment, refunds[0])).toEqual({ status: "succeeded" });
  expect(mockServer.refunded(payment)).toBe(102);
});

test.each([true, false])("a refund that met a 500 happens once (done: %s)", async (afterWork) => {
  const payment = await paid();
  const refund = aRefund(payment);
  mockServer.breakNextRefund({ afterWork });
  await expect(provider.refund(payment, refund)).rejects.toThrow(/500/);

  const soonAfter = await provider.refund(payment, refund).catch(() => ({ status: "unknown" }));
  mockServer.advance({ seconds: 86_401 });

  expect(soonAfter.status).toBe(afterWork ? "succeeded" : "unknown");
  expect(await provider.refund(payment, refund)).toEqual({ status: "succeeded" });
  expect(mockServer.refunded(payment)).toBe(500);
});
