import { afterAll, afterEach, describe, expect, onTestFinished, test } from "vitest";
import { tokenFor, verdict } from "../support/api.ts";
import { providerNames, startPayingShop } from "../support/paying-shop.ts";
import { drawTerms, offerTerms, prize } from "../support/promotions.ts";
import { item } from "../support/shorthand.ts";

const shop = await startPayingShop({ trustProxy: "127.0.0.1" });
const { api, advance, providers, checkout, begin, pay, own, statusOf, moneyOf } = shop;
afterAll(shop.stop);
afterEach(shop.recover);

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

    provider.recover();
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

test("a WeChat code that a second account has spoiled is replaced when asked for again", async () => {
  const { order, payment } = await checkout("wechat");
  providers.wechat.spoil(payment);
  expect(await providers.wechat.pay(payment)).toBe(false);

  const again = await begin(order, "wechat");

  await shop.untilPayments(order, "closed", "open");
  await pay(again);
  expect(await statusOf(order)).toBe("confirmed");
});

test("an Alipay link is given again only while there is time to pay", async () => {
  const order = await shop.hold(await api.sale({ holdSeconds: 180 }));
  const start = async () => (await own(order, "POST", "/payments", { provider: "alipay" })).body;
  const [first, same] = [await start(), await start()];
  expect(same.id).toBe(first.id);
  await advance({ seconds: 150 });
  const seconds = (Date.parse(shop.inSeconds(0)) - Date.now()) / 1000;
  providers.alipay.advance({ seconds });
  onTestFinished(() => providers.alipay.advance({ seconds: -seconds }));
  expect(await providers.alipay.open(first)).toBe(false);

  await pay(await start());

  expect(await statusOf(order)).toBe("confirmed");
});

test("H5 is refused by name without the shopper's own address, and sends it when known", async () => {
  const order = await shop.hold(await api.sale());
  const path = `/v1/orders/${order.no}/payments`;
  const way = { provider: "wechat", method: "h5" };
  const proxied = { token: tokenFor("ann"), headers: { "x-forwarded-for": "203.0.113.7" } };

  const refused = await own(order, "POST", "/payments", way);

  expect(refused).toMatchObject({ status: 400, body: { cause: "address_not_public" } });
  expect(await moneyOf(order)).toMatchObject({
    payments: [],
    unavailable: [{ ...way, cause: "address_not_public" }],
  });
  expect((await api.send("GET", path, proxied)).body.unavailable).toEqual([]);
  expect(verdict(await api.send("POST", path, { ...proxied, body: way }))).toBe("201");
});

test.each([
  ["stripe", "USD", 30, "amount_too_small", "the least is $0.50"],
  ["stripe", "KWD", 2755, "amount_too_precise", "0.010"],
  ["alipay", "CNY", 10_000_000_001, "amount_too_large", "100,000,000.00"],
])(
  "%s can never take %s %i, which is said at publishing and at paying",
  async (provider, currency, price, cause, limit) => {
    const id = await api.draft({
      currency,
      items: [item("a", { price }), item("b", { price: 0 })],
    });
    const detail = expect.stringContaining(limit);
    const warnings = [{ code: cause, detail, item: "a", provider, amount: price }];
    expect((await api.admin("GET", `/campaigns/${id}/warnings`)).body).toEqual({ warnings });

    const published = await api.admin("POST", `/campaigns/${id}/publish`);
    const order = await shop.hold(id);
    const refused = await own(order, "POST", "/payments", { provider });

    expect(published.body).toMatchObject({ status: "published", warnings });
    expect(refused).toMatchObject({
      status: 400,
      body: { code: "invalid_request", cause, detail },
    });
    const { payments, unavailable } = await moneyOf(order);
    expect(payments).toEqual([]);
    expect(unavailable).toContainEqual({ provider, method: expect.any(String), cause });
  },
);

test("a minimum that only Stripe knows is a final error too", async () => {
  const order = await shop.hold(await api.sale({ currency: "TWD" }));

  const refused = await own(order, "POST", "/payments", { provider: "stripe" });

  expect(refused).toMatchObject({ status: 400, body: { cause: "amount_too_small" } });
});

test.each([
  ["a sale at a fair price", {}, []],
  ["a bargain's floor", offerTerms({ item: { floorPrice: 10 } }), [{ amount: 10 }]],
  ["a prize's cost", drawTerms({ items: [prize("a", 1, { price: 10 })] }), []],
])("publishing judges what shoppers pay: %s", async (_, terms, warnings) => {
  const id = await api.draft({ ...terms, currency: "USD" });

  expect((await api.admin("POST", `/campaigns/${id}/publish`)).body.warnings).toMatchObject(
    warnings,
  );
});
