import { randomUUID } from "node:crypto";
import { describe, expect, test } from "vitest";
import { ballot, waitlist, withLists } from "../../../../../test/support/a-list.ts";
import { aPerformance, codesOf, seatsOf } from "../../../../../test/support/a-performance.ts";
import { start } from "../../../../../test/support/a-sale.ts";
import { noCodeTerms } from "../../../../selling/rules/promo-codes.ts";

const hours = (count) => ({ seconds: count * 3600 });
const startingIn = (count) => {
  const startsAt = start + count * 3_600_000;
  return { closesAt: startsAt, rules: { startsAt: new Date(startsAt).toISOString() } };
};
const floor = (quantity) => ({ item: "floor", quantity });
const seats = (...ids) => ({ item: "", quantity: ids.length, seats: ids });

function aBoxOffice(terms) {
  const show = withLists(aPerformance(terms));
  const cashierId = "cat";
  return {
    ...show,
    hold: (line = seats("A1"), { key = randomUUID(), digest = "same", ...more } = {}) =>
      show.run("holdSale", {
        ...{ userId: cashierId, cashierName: "Cat", key, digest },
        order: { userId: `buyer ${key}`, key, digest, lines: [line], ...more },
      }),
    take: ({ no, amount }, more) =>
      show.run("paySale", { no, amount, cashierId, method: "cash", ...more }),
    letGo: ({ no }, more) => show.run("cancelSale", { no, cashierId, ...more }),
    sales: () => [...show.stored.tables.boxOfficeSales.values()],
  };
}

describe("a hold", () => {
  test("takes the same seats as shoppers do", () => {
    const show = aBoxOffice();
    show.order("ann", ["A2"]);
    show.block("B1");

    expect(show.hold(seats("A1", "A2"))).toBeRefused("seat_taken");
    expect(show.hold(seats("B1"))).toBeRefused("seat_taken");
    expect(seatsOf(show.hold({ item: "a", quantity: 3 }))).toEqual(["B2", "B3", "B4"]);
    expect(show.order("bob", ["B3"])).toBeRefused("seat_taken");
  });

  test("has the fees and tax, and no shipping", () => {
    const show = aBoxOffice({
      fees: [{ key: "booking", name: "Booking", perUnit: 10 }],
      tax: { name: "VAT", ratePpm: 100_000, included: false },
      shipping: { price: 500 },
    });

    expect(show.hold(floor(2)).amount).toBe(242);
  });

  test("is made once for each key", () => {
    const show = aBoxOffice();
    const first = show.hold(floor(1), { key: "k" });

    expect(show.hold(floor(1), { key: "k" })).toEqual(first);
    expect(show.hold(floor(2), { key: "k", digest: "other" })).toBeRefused("key_reused");
    expect(show.stock("floor").held).toBe(1);
  });

  test("that lapses does not count against its buyer", () => {
    const show = aBoxOffice({ rules: { unpaidHolds: 1 } });
    const { no } = show.hold(floor(1), { userId: "ann" });

    show.advance({ seconds: 601 });

    expect(show.stored.orders.get(no).status).toBe("expired");
    expect(show.order("ann", 1)).toMatchObject({ status: "held" });
  });

  test("needs a presale's code, and gets its discount", () => {
    const show = aBoxOffice({ requiresCode: true });
    const code = { ...noCodeTerms, code: "FAN", maxUses: null, unlocks: true, amountOff: 30 };
    show.run("addPromoCodes", { codes: [code] });

    expect(show.hold()).toBeRefused("code_required");
    expect(show.hold(floor(1), { promoCode: "FAN" }).amount).toBe(70);
  });

  test("leaves stock that is owed to those who wait", () => {
    const show = aBoxOffice({ waitlist });
    const { no } = show.order("ann", floor(3));
    show.enter("bob", { item: "floor" });
    const order = { userId: "buyer", key: "k", digest: "same", lines: [floor(3)] };

    const [, held] = show.batch(
      { type: "cancelOrder", input: { no, by: "shopper" } },
      { type: "holdSale", input: { ...order, userId: "cat", order } },
    );

    expect(held).toBeRefused("all_held");
    expect(show.offered()).toEqual(["bob"]);
  });

  test.each([
    ["a draft", { status: "draft" }, "not_open"],
    ["before the opening", { opensAt: start + 1 }, "not_open"],
    ["before a ballot's draw", { ballot }, "not_open"],
    ["a pause that outlasts online sales", { status: "paused", ...startingIn(-1) }, "paused"],
    ["a cancelled one", { status: "closed", cancelledAt: start, ...startingIn(1) }, "closed"],
    ["12 hours after the start", startingIn(-12), "closed"],
    ["a closed one that has no date", { status: "closed" }, "closed"],
  ])("is refused for %s", (_when, terms, code) => {
    const show = aBoxOffice();
    Object.assign(show.campaign(), terms);

    expect(show.hold()).toBeRefused(code);
  });
});

describe("the money", () => {
  test("is taken from a latecomer, hours after online sales have closed", () => {
    const show = aBoxOffice(startingIn(1));
    show.advance(hours(4));

    expect(show.order("ann", 1)).toBeRefused("closed");
    expect(codesOf(show.take(show.hold()))).toEqual([expect.any(String)]);
  });

  test("is recorded once, and in one way", () => {
    const show = aBoxOffice();
    const held = show.hold(floor(2));
    const paid = show.take(held, { method: "card", reference: "0042" });

    expect(show.take(held, { method: "card", reference: "0042" })).toEqual(paid);
    expect(show.take(held)).toBeRefused("wrong_state");
    expect(show.letGo(held)).toBeRefused("wrong_state");
    expect(show.sales()).toMatchObject([{ method: "card", amount: 200, tickets: 2 }]);
    expect([...show.stored.confirmations.values()]).toMatchObject([
      { reference: "box office card 0042", amount: 200 },
    ]);
  });

  test("is the held total, whatever the price has become", () => {
    const show = aBoxOffice();
    const held = show.hold();
    show.run("editItem", { key: "a", price: 900 });

    expect(show.take(held)).toMatchObject({ status: "confirmed", amount: 100 });
  });

  test("is refused after an adjustment, until the cashier takes the new total", () => {
    const show = aBoxOffice();
    const held = show.hold();
    show.run("adjustOrder", { no: held.no, reference: "r", name: "Goodwill", amount: -40 });

    expect(show.take(held)).toBeRefused("wrong_amount");
    expect(show.take(held, { amount: 60 }).status).toBe("confirmed");
  });

  test("revives a hold that ran out, beyond the limit per person, unless its seats have gone", () => {
    const show = aBoxOffice({ perUserLimit: 1 });
    const [kept, lost] = [show.hold(floor(3)), show.hold(seats("A1"))];
    show.advance(hours(1));
    show.order("ann", ["A1"]);

    expect(show.take(kept).status).toBe("confirmed");
    expect(show.take(lost)).toBeRefused("seat_taken");
    expect(show.sales().map(({ amount }) => amount)).toEqual([300, 0]);
  });

  test("is refused for a hold that was let go, or paid in another way", () => {
    const show = aBoxOffice();
    const [gone, paid] = [show.hold(seats("A1")), show.hold(seats("A2"))];
    expect([show.letGo(gone), show.letGo(gone)]).toMatchObject(
      Array(2).fill({ status: "cancelled" }),
    );
    show.pay(paid);

    expect(show.take(gone)).toBeRefused("wrong_state");
    expect(show.take(paid)).toBeRefused("wrong_state");
    expect(show.taken()).toEqual(["A2"]);
  });

  test("is only for the cashier's own holds", () => {
    const show = aBoxOffice();
    const [own, online] = [show.hold(), show.order("ann", 1)];

    for (const act of [show.take, show.letGo]) {
      expect(act(own, { cashierId: "dan" })).toBeRefused("not_found");
      expect(act(online)).toBeRefused("not_found");
    }
  });
});
