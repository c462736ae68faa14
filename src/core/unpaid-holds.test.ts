import { expect, test } from "vitest";
import { aSale } from "../../test/support/a-sale.ts";

const minutes = (count) => ({ seconds: count * 60 });
const aLimitedSale = (unpaidHolds = 3) => aSale({ stock: 1, rules: { unpaidHolds } });
const cancel = (sale, by = "shopper") => sale.run("cancelOrder", { no: sale.order("ann").no, by });

function lapse(sale) {
  const order = sale.order("ann");
  sale.advance(minutes(5));
  return order;
}

function minutesToWait(sale) {
  const answer = sale.order("ann");
  expect(answer).toMatchObject({ code: "not_eligible", more: { why: "unpaid_holds" } });
  return (Date.parse(answer.more.until) - sale.now()) / 60_000;
}

test.each([
  ["cancelled", cancel],
  ["lapsed", lapse],
])("after three holds that were %s, a person waits, twice as long each time", (_, letGo) => {
  const sale = aLimitedSale();
  letGo(sale);
  letGo(sale);

  for (const expected of [5, 10, 20]) {
    letGo(sale);
    expect(minutesToWait(sale)).toBe(expected);
    sale.advance(minutes(expected));
  }
});

test("the wait is at least as long as the hold was", () => {
  const sale = aSale({ holdSeconds: 3600, rules: { unpaidHolds: 1 } });
  sale.order("ann");

  sale.advance(minutes(60));

  expect(minutesToWait(sale)).toBe(60);
});

test("meanwhile the unit goes to somebody else", () => {
  const sale = aLimitedSale(1);
  cancel(sale);

  expect(sale.order("ann")).toBeRefused("not_eligible");
  expect(sale.order("bob")).toMatchObject({ status: "held" });
});

test("an operator's cancellation does not count", () => {
  const sale = aLimitedSale(1);
  cancel(sale, "operator");

  expect(sale.order("ann")).toMatchObject({ status: "held" });
});

test("a declined card, however often, does not count", () => {
  const sale = aSale({ perUserLimit: null, rules: { unpaidHolds: 1 } });
  const { no } = sale.order("ann");
  for (let attempt = 0; attempt < 5; attempt++) {
    const { id } = sale.run("openPayment", { no, provider: "stripe", method: "card" });
    expect(sale.run("endPayment", { no, id, status: "closed" }).status).toBe("closed");
  }

  expect(sale.order("ann")).toMatchObject({ status: "held" });
});

test("late money ends the wait that its order caused", () => {
  const sale = aSale({ perUserLimit: null, rules: { unpaidHolds: 1 } });
  const { no, amount } = lapse(sale);
  expect(minutesToWait(sale)).toBe(5);

  sale.run("confirmOrder", { no, amount, reference: "late" });

  expect(sale.order("ann")).toMatchObject({ status: "held" });
});

test("a waiting person's repeat of an earlier request still gets its order", () => {
  const sale = aLimitedSale(1);
  const { no } = sale.order("ann", { key: "once" });
  sale.run("cancelOrder", { no, by: "shopper" });

  expect(sale.order("ann", { key: "once" })).toMatchObject({ no, status: "cancelled" });
});

test("switching the rule off ends the waits", () => {
  const sale = aLimitedSale(1);
  cancel(sale);

  sale.run("editCampaign", { rules: { unpaidHolds: null } });

  expect(sale.order("ann")).toMatchObject({ status: "held" });
});

test("a campaign that was stored without the rule makes nobody wait", () => {
  const sale = aSale({ stock: 1, rules: {} });
  for (let time = 0; time < 5; time++) cancel(sale);

  expect(sale.order("ann")).toMatchObject({ status: "held" });
});
