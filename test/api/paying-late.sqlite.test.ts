import { afterAll, afterEach, describe, expect, test } from "vitest";
import { providerNames, startPayingShop } from "../support/paying-shop.ts";

const shop = await startPayingShop();
const { api, advance, providers, checkout, endHolds, untilStatus, untilPayments } = shop;
afterAll(shop.stop);
afterEach(shop.recover);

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
    provider.recover();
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

describe("money that must not revive an order", () => {
  const aNight = (terms) => ({
    kind: "ticketing",
    rules: { startsAt: shop.inSeconds(200) },
    ...terms,
  });

  async function expectRefundedAs(reason, { id, order, payment }, refusal) {
    await shop.pay(payment, { evenIfClosed: true });
    await shop.untilRefunds(order, { reason, status: "succeeded", amount: 100 });
    expect((await shop.read(order)).notices.at(-1)).toMatchObject({ type: "refund", reason });
    expect(await api.confirm(order)).toMatchObject({ status: 409, body: refusal });
    expect(await api.stock(id)).toMatchObject({ sold: 0 });
    await api.expectCleanAudit(id);
  }

  test("an operator's cancellation stands, and a shopper's does not", async () => {
    const [theirs, own] = [await checkout("stripe"), await checkout("stripe")];
    await api.admin("POST", `/orders/${theirs.order.no}/cancel`);
    await shop.own(own.order, "POST", "/cancel");

    const reason = "order_cancelled";
    await expectRefundedAs(reason, theirs, { code: "wrong_state", reason });
    await shop.pay(own.payment, { evenIfClosed: true });
    expect(await shop.statusOf(own.order)).toBe("confirmed");
  });

  test("a hold that a cancelled campaign ended gives that as the reason", async () => {
    const started = await checkout("stripe");
    await api.admin("POST", `/campaigns/${started.id}/cancel`, {});
    await untilStatus(started.order, "cancelled");

    await expectRefundedAs("campaign_cancelled", started, { code: "closed" });
  });

  test("a performance is over once it has started and its sales have closed", async () => {
    const over = await checkout("stripe", aNight());
    const closedByHand = await checkout("stripe", aNight({ closesAt: shop.inSeconds(9000) }));
    const stillSelling = await checkout("stripe", aNight({ closesAt: shop.inSeconds(9000) }));
    const ahead = await checkout("stripe", aNight({ rules: { startsAt: shop.inSeconds(9000) } }));
    for (const { id } of [closedByHand, ahead]) await api.admin("POST", `/campaigns/${id}/close`);
    await endHolds();
    for (const { order } of [over, closedByHand, stillSelling, ahead])
      await untilStatus(order, "expired");

    const reason = "performance_over";
    for (const late of [over, closedByHand])
      await expectRefundedAs(reason, late, { code: "closed", reason });
    for (const { order } of [stillSelling, ahead])
      expect((await api.confirm(order)).body.status).toBe("confirmed");
  });

  test("a hold can be paid just after the start, but not hours later", async () => {
    const id = await api.sale(aNight({ holdSeconds: 86_400 }));
    const [prompt, order] = [await shop.hold(id, "ann"), await shop.hold(id, "bob")];

    await advance({ seconds: 300 });
    expect((await api.confirm(prompt)).body.status).toBe("confirmed");

    await advance({ seconds: 3600 });
    const refused = { status: 409, body: { code: "closed", reason: "performance_over" } };
    expect(await shop.own(order, "POST", "/payments", { provider: "stripe" })).toMatchObject(
      refused,
    );
    expect(await api.confirm(order)).toMatchObject(refused);
  });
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
