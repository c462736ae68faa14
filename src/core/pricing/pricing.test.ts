import { readFileSync } from "node:fs";
import fc from "fast-check";
import { expect, test } from "vitest";
import { aCampaign, anOrder } from "../../../test/support/a-sale.ts";
import { noCodeTerms } from "../../selling/rules/promo-codes.ts";
import { defaultItemTerms } from "../item.ts";
import { refundedAmount, subtotalOf, unrefundedLines } from "../order.ts";
import { regionOf } from "./shipping.ts";

const numRuns = Number(process.env.RUSHGATE_TEST_RUNS ?? 150);
const total = (values) => values.reduce((sum, value) => sum + value, 0);

/** A sale on these terms, and the request for its lines with its code. */
function setUp({ items, code, lines, ...terms }) {
  const sale = aCampaign({ ...terms, perUserLimit: null });
  const stocked = items.map((item) => ({ ...defaultItemTerms, name: "A", stock: 99, ...item }));
  sale.run("addItems", { items: stocked });
  if (code) sale.run("addPromoCodes", { codes: [{ ...noCodeTerms, maxUses: null, ...code }] });
  return { sale, request: { ...anOrder("ann").input, lines, promoCode: code?.code } };
}

function pay(sale, { no, amount, status }) {
  if (status === "held") sale.run("confirmOrder", { no, amount, reference: "paid" });
  return sale.stored.orders.get(no);
}

const returned = (sale) => [...sale.stored.refunds.values()].map(({ amount }) => amount);

/** Prices run from one minor unit to 100,000 major ones. */
function basketsIn(currency, decimals) {
  const money = fc.oneof(fc.nat(9), fc.nat(100 * 10 ** decimals), fc.nat(10 ** (5 + decimals)));
  const [some, rate] = [money.map((amount) => amount + 1), fc.nat(1_000_000)];
  const item = (key) =>
    fc.record({
      key: fc.constant(key),
      price: money,
      taxRatePpm: fc.option(rate),
      priceTypes: money.map((price) => [{ key: "child", name: "Child", price }]),
    });
  const line = fc.record({
    item: fc.constantFrom("a", "b", "c"),
    quantity: fc.integer({ min: 1, max: 4 }),
    priceType: fc.constantFrom(undefined, "child"),
  });
  const off = fc.oneof(
    fc.record({ amountOff: some }),
    fc.record({ ppmOff: fc.oneof(fc.constant(1_000_000), fc.integer({ min: 1, max: 999_999 })) }),
  );
  const fee = fc.record({ perOrder: some, perUnit: money, ratePpm: rate });
  return fc
    .record({
      fees: fc.array(fee, { maxLength: 2 }),
      shipping: fc.option(
        fc.record({ price: money, perExtraUnit: money, freeFrom: fc.option(money) }),
      ),
      tax: fc.option(
        fc.record({ name: fc.constant("Tax"), ratePpm: rate, included: fc.boolean() }),
      ),
      items: fc.tuple(item("a"), item("b"), item("c")),
      lines: fc.array(line, { minLength: 1, maxLength: 5 }),
      off: fc.option(off),
      isForOneItem: fc.boolean(),
    })
    .map(({ off, isForOneItem, ...basket }) => ({
      ...basket,
      currency,
      fees: basket.fees.map((each, index) => ({ ...each, key: `${index}`, name: "Fee" })),
      items: basket.items.map((each) => (basket.tax ? each : { ...each, taxRatePpm: null })),
      code: off && { ...off, code: "OFF", items: isForOneItem ? [basket.lines[0].item] : null },
    }));
}

const currencies = [
  ["JPY", 0],
  ["CNY", 2],
  ["KWD", 3],
];

test.each(currencies)("in %s, an order is as quoted, and its parts add up", (...currency) => {
  const property = fc.property(basketsIn(...currency), (basket) => {
    const { sale, request } = setUp(basket);

    const quote = sale.run("quote", request);
    const order = sale.run("placeOrder", { ...request, expectedAmount: quote.amount });

    const { amount, charges = [], lines } = order;
    expect(quote).toEqual({ subtotal: subtotalOf(order), charges, amount, lines });
    const added = charges.filter(({ included }) => !included).map((charge) => charge.amount);
    expect(quote.subtotal + total(added)).toBe(amount);
    const totals = lines.map((line) => line.total ?? line.quantity * line.unitPrice);
    const sizes = charges.map((charge) => charge.amount * (charge.type === "discount" ? -1 : 1));
    for (const part of [amount, ...totals, ...sizes, amount - total(totals)])
      expect(Number.isSafeInteger(part) && part >= 0, `${part}`).toBe(true);
    if (!charges.some(({ type }) => type === "shipping")) expect(total(totals)).toBe(amount);
  });
  fc.assert(property, { numRuns });
});

test.each(currencies)("in %s, refunds in any order return exactly what was paid", (...currency) => {
  const choices = fc.record({
    adjustPercents: fc.array(fc.integer({ min: -100, max: 100 }), { maxLength: 2 }),
    isFulfilled: fc.boolean(),
    steps: fc.infiniteStream(fc.record({ at: fc.nat(), size: fc.nat(), kind: fc.nat(4) })),
  });
  const property = fc.property(basketsIn(...currency), choices, (basket, chosen) => {
    const { sale, request } = setUp(basket);
    let order = sale.run("placeOrder", request);
    const { no } = order;
    for (const [index, percent] of order.status === "held" ? chosen.adjustPercents.entries() : []) {
      const amount = Math.trunc((order.amount * percent) / 100) || 1;
      order = sale.run("adjustOrder", { no, reference: `${index}`, name: "Ours", amount });
    }
    const paid = pay(sale, order).amount;
    const shipping =
      paid - total(order.lines.map((line) => line.total ?? line.quantity * line.unitPrice));
    if (chosen.isFulfilled) sale.run("fulfilOrder", { no, trackingNumber: null });
    const refund = (what) => {
      order = sale.run("refundOrder", { no, reference: `${sale.stored.refunds.size}`, ...what });
      expect(refundedAmount(order)).toBe(total(returned(sale)));
      expect(refundedAmount(order)).toBeLessThanOrEqual(paid);
    };

    let moneyAlone = 0;
    while (order.status !== "refunded") {
      const { at, size, kind } = chosen.steps.next().value;
      const [left, lines] = [paid - refundedAmount(order), unrefundedLines(order)];
      const line = lines[at % lines.length];
      if (kind === 0 && left > 0) {
        const amount = 1 + (size % left);
        moneyAlone += amount;
        refund({ amount });
      } else refund({ lines: [{ ...line, quantity: 1 + (size % line.quantity) }] });
    }
    const kept = paid - refundedAmount(order);
    expect(kept).toBe(chosen.isFulfilled ? Math.max(shipping - moneyAlone, 0) : 0);
    if (kept > 0) refund({ amount: kept });

    expect(total(returned(sale))).toBe(paid);
    expect(Math.min(...returned(sale))).toBeGreaterThanOrEqual(0);
    expect(sale.run("refundOrder", { no, reference: "more", amount: 1 })).toBeRefused(
      "invalid_request",
    );
  });
  fc.assert(property, { numRuns });
});

const examples = readFileSync("docs/pricing.md", "utf8")
  .split("\n### ")
  .slice(1)
  .map((section) => [section.split("\n")[0], section.split("\n## ")[0]]);

test("the manual has its two examples", () => {
  expect(examples).toHaveLength(2);
});

test.each(examples)("the manual is right: %s", (_title, text) => {
  const rows = [...text.matchAll(/^\| ([\w ]+) \| (-?\d+) \|/gm)];
  const printed = rows.map(([, part, amount]) => [part, Number(amount)]);
  const { sale, request } = setUp(JSON.parse(/```json(.*?)```/s.exec(text)[1]));

  const order = pay(sale, sale.run("placeOrder", request));
  const refunds = printed
    .filter(([part]) => part.startsWith("refund"))
    .map(([reference]) => {
      const [, quantity, item] = reference.split(" ");
      sale.run("refundOrder", { no: order.no, reference, lines: [{ item, quantity: +quantity }] });
      return [reference, returned(sale).at(-1)];
    });

  expect([
    ["subtotal", subtotalOf(order)],
    ...order.charges.map(({ type, amount }) => [type, amount]),
    ["amount", order.amount],
    ...refunds,
  ]).toEqual(printed);
});

test.each([
  [{ region: "新疆维吾尔自治区" }, 1],
  [{ region: "北京" }, 1],
  [{ region: "新" }, undefined],
  [{ region: " quebec ", country: "Canada" }, 3],
  [{ region: "Ontario", country: "CANADA" }, 2],
  [{ region: "Can" }, undefined],
])("%j is in the region whose price is %s", (address, price) => {
  const regions = [["新疆", "北京市"], ["Canada"], ["Québec"]].map((names, index) => ({
    names,
    price: index + 1,
  }));

  expect(regionOf({ price: 9, regions }, address)?.price).toBe(price);
});
