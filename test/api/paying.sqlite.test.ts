import { afterAll, afterEach, describe, expect, test } from "vitest";
import { verdict } from "../support/api.ts";
import { providerNames, startPayingShop } from "../support/paying-shop.ts";

const shop = await startPayingShop();
const { api, advance, providers, checkout, begin, pay, own, statusOf, moneyOf } = shop;
afterAll(shop.stop);
afterEach(shop.mend);

describe.each(providerNames)("%s", (name) => {
  const provider = providers[name];

  /** A notification that says "paid" of a payment that is still open. */
  function falseClaim(payment, changes) {
    const trade = provider.trade(payment);
    trade.status = "paid";
    const notification = provider.notification(payment, changes);
    trade.status = "open";
    return notification;
  }

  async function expectNothingBought(order) {
    expect(await statusOf(order)).toBe("held");
    expect(await moneyOf(order)).toMatchObject({ payments: [{ status: "open" }], refunds: [] });
  }

  test("a notification alone confirms the order", async () => {
    const { id, order, payment } = await checkout(name);
    provider.fail("query", "down");

    await pay(payment);

    expect(await statusOf(order)).toBe("confirmed");
    expect((await moneyOf(order)).payments).toMatchObject([
      { status: "paid", applied: true, nextStep: null, capture: { amount: 100, currency: "CNY" } },
    ]);
    expect(provider.captured(payment)).toBe(100);
    expect(await api.stock(id)).toMatchObject({ held: 0, sold: 1 });
    await api.expectCleanAudit(id);
  });

  test("a declined attempt leaves the hold, and the next one can be paid", async () => {
    const { id, order, payment } = await checkout(name);
    await provider.decline(payment);

    const { body } = await own(order, "POST", "/payments/check");

    expect(body).toMatchObject({ status: "held", holdUntil: order.holdUntil });
    await shop.untilPayments(order, "closed");
    await pay(await begin(order, name));
    expect(await statusOf(order)).toBe("confirmed");
    await api.expectCleanAudit(id);
  });

  test("a notification that comes again changes nothing", async () => {
    const { order, payment } = await shop.purchase(name);
    const before = [await shop.read(order), await moneyOf(order)];

    expect((await provider.notify(payment)).status).toBe(200);

    expect([await shop.read(order), await moneyOf(order)]).toEqual(before);
  });

  test.each(["open", "closed"])("older news of %s does not undo a payment", async (status) => {
    const { order, payment } = await checkout(name);
    const trade = provider.trade(payment);
    trade.status = status;
    const older = provider.notification(payment);
    trade.status = "open";
    await pay(payment);

    expect((await provider.deliver(older)).status).toBe(200);

    expect(await statusOf(order)).toBe("confirmed");
    expect(await moneyOf(order)).toMatchObject({ payments: [{ status: "paid" }], refunds: [] });
  });

  test("news of a payment that comes after its refund does not revive the order", async () => {
    const { id, order, payment } = await shop.purchase(name);
    const older = provider.notification(payment);
    await shop.refund(order);
    await shop.untilRefunds(order, { status: "succeeded" });

    expect((await provider.deliver(older)).status).toBe(200);

    expect(await statusOf(order)).toBe("refunded");
    expect(await shop.refundsOf(order)).toHaveLength(1);
    await api.expectCleanAudit(id);
  });

  test.each([
    ["signed with another key", { forged: true }, 401],
    ["for another merchant", { merchant: "1900009999" }, 401],
    ["for the wrong amount", { amount: 1 }, 409],
  ])("a notification %s is refused", async (_, changes, status) => {
    const { order, payment } = await checkout(name);

    const reply = await provider.deliver(falseClaim(payment, changes));

    expect(reply.status, reply.body).toBe(status);
    await expectNothingBought(order);
  });

  test("money taken in another amount goes back, and the hold stays", async () => {
    const { id, order, payment } = await checkout(name);

    await pay(payment, { amount: 60 });

    await shop.untilRefunds(order, { reason: "wrong_amount", amount: 60, status: "succeeded" });
    expect(provider.refunded(payment)).toBe(60);
    expect(await statusOf(order)).toBe("held");
    await api.expectCleanAudit(id);
  });

  test("a payment that is never notified is found by polling", async () => {
    const { order, payment } = await checkout(name);
    await provider.pay(payment);

    await advance({ seconds: 10 });

    await shop.untilStatus(order, "confirmed");
  });

  test("the browser's return confirms only what the provider says is paid", async () => {
    const [unpaid, paid] = [await checkout(name), await checkout(name)];
    await provider.pay(paid.payment);

    await own(unpaid.order, "POST", "/payments/check");
    const { body } = await own(paid.order, "POST", "/payments/check");

    await expectNothingBought(unpaid.order);
    expect(body.status).toBe("confirmed");
  });

  test("a second payment is refunded, and the order stands", async () => {
    const { id, order, payment } = await checkout(name);
    const first = await begin(order, name === "stripe" ? "wechat" : "stripe");
    await provider.pay(payment);
    provider.fail("query", "down");
    await pay(first);

    await provider.notify(payment);

    provider.mend();
    await shop.untilRefunds(order, {
      paymentId: payment.id,
      reason: "paid_twice",
      status: "succeeded",
    });
    expect([provider.refunded(payment), providers[first.provider].refunded(first)]).toEqual([
      100, 0,
    ]);
    expect(await statusOf(order)).toBe("confirmed");
    await api.expectCleanAudit(id);
  });

  test("cancelling an order closes its payment", async () => {
    const { order, payment } = await checkout(name);

    await own(order, "POST", "/cancel");

    await shop.untilPayments(order, "closed");
    expect(await provider.pay(payment)).toBe(false);
  });
});

test("yen, which have no decimals, are charged and refunded unit for unit", async () => {
  const items = [{ key: "a", name: "A", price: 1234, stock: 5 }];
  const lines = (quantity) => ({ lines: [{ item: "a", quantity }] });
  const { id, order, payment } = await shop.purchase(
    "stripe",
    { currency: "JPY", items },
    lines(2),
  );

  await shop.refund(order, lines(1));

  await shop.untilRefunds(order, { amount: 1234, currency: "JPY", status: "succeeded" });
  expect(providers.stripe.trade(payment)).toMatchObject({ amount: 2468, currency: "JPY" });
  expect(providers.stripe.refunded(payment)).toBe(1234);
  await api.expectCleanAudit(id);
});

test.each(["alipay", "wechat"])("%s is refused for yen", async (provider) => {
  const order = await shop.hold(await api.sale({ currency: "JPY" }));

  const { status, body } = await own(order, "POST", "/payments", { provider });

  expect([status, JSON.stringify(body)]).toEqual([400, expect.stringContaining("JPY")]);
});

test("money taken in another currency goes back in that currency", async () => {
  const { id, order, payment } = await checkout("stripe");
  providers.stripe.trade(payment).currency = "JPY";

  await pay(payment);

  await shop.untilRefunds(order, { reason: "wrong_amount", currency: "JPY", status: "succeeded" });
  expect(await statusOf(order)).toBe("held");
  await api.expectCleanAudit(id);
});

test.each(["stripe", "wechat"])("a start that %s fails leaves the hold", async (provider) => {
  const order = await shop.hold(await api.sale());
  providers[provider].fail("start", "down", 1);

  expect(verdict(await own(order, "POST", "/payments", { provider }))).toBe("503 busy");

  await pay(await begin(order, provider));
  await shop.untilPayments(order, "closed", "paid");
});

describe.each(["stripe", "wechat"])("a start that %s rate-limits", (name) => {
  const provider = providers[name];

  async function startLimited(times) {
    const order = await shop.hold(await api.sale());
    provider.calls.length = 0;
    provider.fail("start", "limit", times);
    const answer = await own(order, "POST", "/payments", { provider: name });
    const starts = provider.calls.filter(({ operation }) => operation === "start");
    return { order, answer, tried: starts.map(({ paymentId }) => paymentId) };
  }

  test("is tried again as the same payment", async () => {
    const { order, answer, tried } = await startLimited(2);

    expect(verdict(answer)).toBe("201");
    expect(tried).toEqual(Array(3).fill(answer.body.id));
    await pay(answer.body);
    expect(await statusOf(order)).toBe("confirmed");
  });

  test("is given up after three tries, and leaves the hold", async () => {
    const { order, answer, tried } = await startLimited(4);

    expect(verdict(answer)).toBe("503 busy");
    expect(tried).toHaveLength(3);
    expect(await statusOf(order)).toBe("held");
    expect((await moneyOf(order)).payments).toMatchObject([{ status: "closed" }]);
  });
});

test("another shopper can neither see, pay for nor refund an order", async () => {
  const { order } = await checkout("stripe", { rules: { shopperRefunds: true } });
  const asBob = { ...order, userId: "bob" };

  const answers = [
    await own(asBob, "GET", "/payments"),
    await own(asBob, "POST", "/payments", { provider: "stripe" }),
    await own(asBob, "POST", "/payments/check"),
    await own(asBob, "POST", "/refund", {}),
  ];

  expect(answers.map(verdict)).toEqual(Array(4).fill("404 not_found"));
});
