import { afterAll, afterEach, describe, expect, test } from "vitest";
import { verdict } from "../support/api.ts";
import { providerNames, startPayingShop } from "../support/paying-shop.ts";
import { inShanghai } from "../support/shorthand.ts";

const shop = await startPayingShop();
const { api, advance, providers, purchase, refund, untilRefunds } = shop;
afterAll(shop.stop);
afterEach(shop.recover);

// A part of the order, so that the provider would have room for a second refund.
const [three, one] = [3, 1].map((quantity) => ({ lines: [{ item: "a", quantity }] }));

describe.each(providerNames)("%s", (name) => {
  const provider = providers[name];

  test.each(["drop", "down"])("a refund that meets fault %s is made once", async (fault) => {
    const { order, payment } = await purchase(name, {}, three);
    provider.fail("refund", fault, 1);

    await refund(order, one);

    const [{ number }] = await untilRefunds(order, { status: "succeeded" });
    expect(provider.refunds(payment)).toMatchObject([{ number, amount: 100 }]);
  });

  test("a refund that gets no answer for minutes shows as failed, and is still made", async () => {
    const { id, order, payment } = await purchase(name, {}, three);
    provider.fail("all", "down");
    await refund(order, one);

    await expect
      .poll(
        async () => {
          await advance({ seconds: 130 });
          return shop.refundsOf(order);
        },
        { interval: 100 },
      )
      .toMatchObject([{ status: "failed", failure: expect.stringContaining("still being tried") }]);
    provider.recover();
    await advance({ seconds: 600 });

    await untilRefunds(order, { status: "succeeded", failure: null });
    expect(provider.refunded(payment)).toBe(100);
    await api.expectCleanAudit(id);
  });

  test("a refund that takes time is followed to its end", async () => {
    const { order, payment } = await purchase(name, {}, three);
    provider.refundOutcome = "pending";
    await refund(order, one);
    await expect.poll(() => provider.refunds(payment)).toHaveLength(1);
    const [pending] = await untilRefunds(order, { status: "pending" });

    provider.settleRefund(pending);
    await advance({ seconds: 60 });

    await untilRefunds(order, { status: "succeeded" });
    expect(provider.refunded(payment)).toBe(100);
  });

  test.each(["failed", "refused"])("a %s refund shows, and a retry makes it", async (outcome) => {
    const { id, order, payment } = await purchase(name, {}, three);
    provider.refundOutcome = outcome;
    await refund(order, one);
    const [failed] = await untilRefunds(order, { status: "failed", failure: expect.any(String) });
    expect((await api.admin("GET", "/refunds?status=failed")).body.data).toContainEqual(failed);
    expect((await shop.moneyOf(order)).refunds[0]).not.toHaveProperty("failure");
    provider.recover();
    const retry = () => api.admin("POST", `/refunds/${failed.id}/retry`);

    expect([await retry(), await retry()].map(verdict)).toEqual(["200", "409 wrong_state"]);

    // WeChat Pay wants a minute between two refunds of a payment.
    await advance({ seconds: 66 });
    await untilRefunds(order, { status: "succeeded", failure: null });
    expect(provider.refunded(payment)).toBe(100);
    await api.expectCleanAudit(id);
  });
});

test("a refund that times out is tried again, and made once, at each provider", async () => {
  await Promise.all(
    providerNames.map(async (name) => {
      const { order, payment } = await purchase(name, {}, three);
      providers[name].fail("refund", "stall", 1);

      await refund(order, one);

      await untilRefunds(order, { status: "succeeded" });
      expect(providers[name].refunds(payment), name).toMatchObject([{ amount: 100 }]);
    }),
  );
});

test("a refund that the bank sends back becomes failed, and can be settled by hand", async () => {
  const { id, order } = await purchase("stripe");
  await refund(order);
  const [made] = await untilRefunds(order, { status: "succeeded" });
  const olderNews = providers.stripe.refundNotification(made);
  providers.stripe.settleRefund(made, "failed");

  await providers.stripe.notifyRefund(made);
  await providers.stripe.deliver(olderNews);

  expect(await shop.refundsOf(order)).toMatchObject([{ status: "failed" }]);
  expect((await api.admin("POST", `/refunds/${made.id}/settle`)).body.status).toBe("manual");
  await api.expectCleanAudit(id);
});

test("the export of a partly refunded order names its payment, and only what is left to send", async () => {
  const { id, order } = await purchase("stripe", {}, three);
  await refund(order, one);
  const [{ paidAt, capture }] = (await api.admin("GET", `/payments?orderNo=${order.no}`)).body.data;
  expect((await api.admin("GET", `/campaigns/${id}/orders.csv`)).body).toContain(
    `,${inShanghai(paidAt)},stripe,${capture.transactionId},,${order.lines[0].name} × 2,2,`,
  );
});

test("a shopper's refund of money that the host took waits to be settled, and is no finding", async () => {
  const id = await api.sale({ rules: { shopperRefunds: true } });
  const order = (await api.order(id, "ann")).body;
  await api.confirm(order);
  await api.shopper("ann", "POST", `/v1/orders/${order.no}/refund`);

  const [owed] = await shop.refundsOf(order);
  expect(owed).toMatchObject({ status: "failed", paymentId: null, amount: 100 });
  await api.expectCleanAudit(id);
  expect(verdict(await api.admin("POST", `/refunds/${owed.id}/retry`))).toBe("409 wrong_state");
  expect((await api.admin("POST", `/refunds/${owed.id}/settle`)).body.status).toBe("manual");
  await api.expectCleanAudit(id);
});
