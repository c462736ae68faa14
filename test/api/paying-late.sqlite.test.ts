import { afterAll, afterEach, describe, expect, test } from "vitest";
import { providerNames, startPayingShop } from "../support/paying-shop.ts";

const shop = await startPayingShop();
const { api, advance, providers, checkout, endHolds, untilStatus, untilPayments } = shop;
afterAll(shop.stop);
afterEach(shop.mend);

describe.each(providerNames)("%s", (name) => {
  const provider = providers[name];

  async function expiredCheckout(terms) {
    const started = await checkout(name, terms);
    await endHolds();
    await untilStatus(started.order, "expired");
    await shop.levelGate(started.id);
    return started;
  }

  test("a hold's payment is closed at the provider before its stock is released", async () => {
    const { id, order, payment } = await checkout(name);
    let stockAtClose = null;
    provider.before("close", async ({ paymentId }) => {
      if (paymentId === payment.id) stockAtClose ??= await api.stock(id);
    });

    await endHolds();

    await untilStatus(order, "expired");
    expect(stockAtClose).toMatchObject({ held: 1 });
    expect(await provider.pay(payment)).toBe(false);
    expect(await api.stock(id)).toMatchObject({ held: 0, available: 10 });
  });

  test("a payment in the instant before the close confirms the order", async () => {
    const { id, order, payment } = await checkout(name);
    provider.before("close", ({ paymentId }) => paymentId === payment.id && provider.pay(payment));

    await endHolds();

    await untilStatus(order, "confirmed");
    const { history } = (await api.admin("GET", `/orders/${order.no}`)).body;
    expect(history.map(({ status }) => status)).toEqual(["confirmed"]);
    await api.expectCleanAudit(id);
  });

  test.each(["down", "hang"])("fault %s pins stock for the grace period alone", async (fault) => {
    const { id, order, payment } = await checkout(name);
    provider.fail("all", fault);
    await endHolds();
    const closing = `select id from outbox where lane = 'close:${name}' and subject = '${order.no}'`;
    await expect.poll(() => shop.sql(closing)).toHaveLength(1);
    expect(await api.stock(id)).toMatchObject({ held: 1 });

    await advance({ seconds: 15 });

    await expect.poll(() => api.stock(id), { timeout: 5000 }).toMatchObject({ available: 10 });
    await provider.pay(payment);
    provider.mend();
    await advance({ seconds: 60 });
    await untilStatus(order, "confirmed");
    await api.expectCleanAudit(id);
  });

  test("late money takes the stock again if it is free", async () => {
    const { id, order, payment } = await expiredCheckout({ stock: 1 });

    await shop.pay(payment, { evenIfClosed: true });

    expect(await shop.statusOf(order)).toBe("confirmed");
    expect(await api.stock(id)).toMatchObject({ available: 0, sold: 1 });
    await api.expectCleanAudit(id);
  });

  test.each([
    ["sold_out", { stock: 1 }, "bob"],
    ["limit_reached", { perUserLimit: 1 }, "ann"],
  ])("late money goes back for %s, and the shopper sees why", async (reason, terms, nextBuyer) => {
    const { id, order, payment } = await expiredCheckout(terms);
    await shop.hold(id, nextBuyer);

    await shop.pay(payment, { evenIfClosed: true });

    await shop.untilRefunds(order, { reason, status: "succeeded" });
    expect(provider.refunded(payment)).toBe(100);
    expect(await shop.read(order)).toMatchObject({
      status: "expired",
      notices: [{ type: "refund", reason, amount: 100 }],
    });
    expect(await api.stock(id)).toMatchObject({ held: 1, sold: 0 });
    await api.expectCleanAudit(id);
  });
});

test("an Alipay link that nobody opened holds no stock, and is still watched", async () => {
  const order = await shop.hold(await api.sale({ holdSeconds: 30 }));
  const { body: payment } = await shop.own(order, "POST", "/payments", { provider: "alipay" });
  await advance({ seconds: 31 });
  await untilPayments(order, "abandoned");
  expect(await shop.statusOf(order)).toBe("expired");

  await providers.alipay.pay(payment);
  await advance({ seconds: 60 });

  await untilStatus(order, "confirmed");
});

test("a bank debit that takes a day holds no stock, and is found when it arrives", async () => {
  const { order, payment } = await checkout("stripe");
  providers.stripe.payByDelayedMethod(payment);
  await endHolds();
  await untilPayments(order, "abandoned");
  await untilStatus(order, "expired");

  await providers.stripe.pay(payment);
  await advance({ seconds: 86_400 });

  await untilStatus(order, "confirmed");
});
