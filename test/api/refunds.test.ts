import { afterAll, expect, test } from "vitest";
import { verdict } from "../support/api.ts";
import { startPayingShop } from "../support/paying-shop.ts";
import { buy, item } from "../support/shorthand.ts";

const shop = await startPayingShop();
const { api, purchase, refund, untilRefunds } = shop;
const { stripe } = shop.providers;
afterAll(shop.stop);

const items = [item("a"), item("b", { price: 250 })];
const aBasket = (terms) => purchase("stripe", { items, ...terms }, buy(["a", 3], ["b", 1]));
const refundOwn = (order, body = {}) => shop.own(order, "POST", "/refund", body);
const made = (amount) => ({ amount, status: "succeeded" });

test("an order is refunded line by line, with and without restocking", async () => {
  const { id, order, payment } = await aBasket();

  await refund(order, buy(["a", 2]));
  const { body } = await refund(order, { ...buy(["b", 1]), restock: false });

  expect(body).toMatchObject({ status: "confirmed", lines: [{ refunded: 2 }, { refunded: 1 }] });
  expect(await api.stock(id, "a")).toEqual({ total: 10, available: 9, held: 0, sold: 1 });
  expect(await api.stock(id, "b")).toEqual({ total: 9, available: 9, held: 0, sold: 0 });
  await api.expectCleanAudit(id);

  expect((await refund(order)).body.status).toBe("refunded");
  await untilRefunds(order, made(200), made(250), made(100));
  expect(stripe.refunded(payment)).toBe(550);
  expect((await api.admin("GET", `/campaigns/${id}/takings`)).body).toMatchObject({
    captured: { count: 1, amount: 550 },
    refunds: { succeeded: { count: 3, amount: 550 }, pending: { count: 0 } },
  });
  await api.expectCleanAudit(id);
});

test("a repeat with the same reference refunds nothing more", async () => {
  const { order, payment } = await aBasket();
  const [part, rest] = [{ ...buy(["a", 1]), reference: "part" }, { reference: "rest" }];

  for (const body of [part, part, rest, rest, part]) {
    expect(verdict(await refund(order, body))).toBe("200");
  }
  expect(verdict(await refund(order, { ...part, ...buy(["a", 2]) }))).toBe("422 key_reused");

  await untilRefunds(order, made(100), made(450));
  expect(stripe.refunded(payment)).toBe(550);
});

test("a part is refunded only under a reference, since a retry would take more", async () => {
  const { order } = await aBasket({ rules: { shopperRefunds: true } });
  const send = (body) => api.admin("POST", `/orders/${order.no}/refund`, body);

  const answers = [await send(buy(["a", 1])), await refundOwn(order, buy(["a", 3]))];

  const refused = { status: 400, body: { errors: [{ field: "reference" }] } };
  expect(answers).toMatchObject([refused, refused]);
  expect(await shop.refundsOf(order)).toEqual([]);
  expect((await send(buy(["a", 3], ["b", 1]))).body.status).toBe("refunded");
});

test.each([
  ["more than was bought", buy(["a", 4])],
  ["too many over two lines", buy(["a", 2], ["a", 2])],
  ["an item that is not in the order", buy(["a", 1], ["c", 1])],
])("a refund of %s is refused whole", async (_, body) => {
  const { order } = await aBasket();

  expect((await refund(order, body)).status).toBe(400);

  expect(await shop.refundsOf(order)).toEqual([]);
});

test("refunded units no longer count against the shopper's limit", async () => {
  const { id, order } = await aBasket({ perUserLimit: 4 });
  expect((await api.order(id, "ann")).body.code).toBe("limit_reached");

  await refund(order, buy(["a", 1]));

  expect(verdict(await api.order(id, "ann"))).toBe("201");
  expect((await api.order(id, "ann")).body.code).toBe("limit_reached");
});

test("a shopper refunds their own order where the campaign allows it", async () => {
  const { id, order, payment } = await aBasket({ rules: { shopperRefunds: true } });

  expect((await refundOwn(order)).body.status).toBe("refunded");

  await untilRefunds(order, { ...made(550), reason: "shopper" });
  expect(stripe.refunded(payment)).toBe(550);
  expect(await api.stock(id)).toMatchObject({ available: 10 });
});

test("a deadline for refunds that shoppers cannot make is refused by name", async () => {
  const id = await api.sale();

  const { body } = await api.admin("PATCH", `/campaigns/${id}`, {
    rules: { shopperRefundsUntil: shop.inSeconds(60) },
  });

  expect(body.errors).toEqual([
    { field: "rules.shopperRefundsUntil", message: "needs rules.shopperRefunds" },
  ]);
});

test("a shopper cannot refund by default, after the deadline, or once it is sent", async () => {
  const byDefault = await aBasket();
  const shopperRefundsUntil = shop.inSeconds(-1);
  const tooLate = await aBasket({ rules: { shopperRefunds: true, shopperRefundsUntil } });
  const sent = await aBasket({ rules: { shopperRefunds: true } });
  await api.admin("POST", `/orders/${sent.order.no}/fulfil`);

  const answers = await Promise.all(
    [byDefault, tooLate, sent].map(({ order }) => refundOwn(order)),
  );

  expect(answers.map(({ body }) => body.code)).toEqual(["forbidden", "closed", "wrong_state"]);
});

test("money that the host took is the host's to return", async () => {
  const { id, order, payment } = await shop.checkout("stripe");
  await api.confirm(order);
  await shop.untilPayments(order, "closed");

  await refund(order);

  await untilRefunds(order, { status: "manual", paymentId: null, amount: 100 });
  expect(stripe.refunds(payment)).toEqual([]);
  await api.expectCleanAudit(id);
});
