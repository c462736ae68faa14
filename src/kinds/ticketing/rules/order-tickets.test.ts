import { describe, expect, test } from "vitest";
import { aPerformance, codesOf, seatsOf } from "../../../../test/support/a-performance.ts";
import { start } from "../../../../test/support/a-sale.ts";

const hold = { seconds: 60 };
const holders = (...names) => ({
  holders: names.map((name) => ({ name, sealed: name, digest: name, masked: "***" })),
});

describe("chosen seats", () => {
  test("are held all or none, and the refusal names those that are taken", () => {
    const show = aPerformance();
    show.order("ann", ["A2"]);

    const refusal = show.order("bob", ["A1", "A2"]);

    expect(refusal).toMatchObject({ code: "seat_taken", more: { seats: ["A2"] } });
    expect(show.taken()).toEqual(["A2"]);
  });

  test("go to the first of two orders in one batch", () => {
    const show = aPerformance();
    const lines = [{ item: "a", quantity: 1, seats: ["A1"] }];
    const orderBy = (userId) => ({ type: "placeOrder", input: { userId, key: "k", lines } });

    const answers = show.batch(orderBy("ann"), orderBy("bob"));

    expect(answers).toMatchObject([{ status: "held" }, { code: "seat_taken" }]);
  });

  test("are free again when the hold ends, unless they were paid for", () => {
    const show = aPerformance();
    show.order("ann", ["A1"]);
    show.buy("bob", ["A2"]);

    show.advance(hold);

    expect(show.taken()).toEqual(["A2"]);
    expect(show.stock()).toMatchObject({ available: 7, held: 0, sold: 1 });
  });

  test.each([
    ["names no seat here", ["Z9"]],
    ["names a seat twice", ["A1", "A1"]],
    ["names a seat of another item", { item: "floor", quantity: 1, seats: ["A1"] }],
  ])("are refused if the line %s", (message, wanted) => {
    expect(aPerformance().order("ann", wanted).errors).toEqual([
      { field: "lines[0].seats", message: expect.stringContaining(message) },
    ]);
  });

  test("count towards the limit for each person, with standing places", () => {
    const show = aPerformance({ perUserLimit: 2 });
    show.order("ann", { item: "floor", quantity: 1 });

    expect(show.order("ann", ["A1", "A2"])).toBeRefused("limit_reached");
    expect(show.order("ann", ["A1"]).status).toBe("held");
  });
});

test("the best seats are side by side, and are split only on request", () => {
  const show = aPerformance();
  show.order("ann", ["A2"]);
  expect(seatsOf(show.order("bob", 3))).toEqual(["B1", "B2", "B3"]);

  expect(show.order("cat", 3)).toBeRefused("no_adjacent_seats");
  expect(seatsOf(show.order("cat", 3, { allowSplit: true }))).toEqual(["A3", "A4", "A1"]);
});

describe("a blocked seat", () => {
  test("is off sale and out of its tier's total until it is released", () => {
    const show = aPerformance();
    show.block("A1", "A1");
    show.block("A1");
    expect(show.order("ann", ["A1"])).toBeRefused("seat_taken");
    expect(show.stock()).toMatchObject({ total: 7, available: 7 });

    show.unblock("A1");

    expect(show.order("ann", ["A1"]).status).toBe("held");
    expect(show.stock().total).toBe(8);
  });

  test("is never one that somebody holds, and releasing leaves theirs alone", () => {
    const show = aPerformance();
    show.order("ann", ["A1"]);

    expect(show.block("A1", "A2")).toBeRefused("seat_taken");
    show.unblock("A1");

    expect(show.taken()).toEqual(["A1"]);
  });

  test("can be given as a free ticket, and is blocked again when that is refunded", () => {
    const show = aPerformance();
    show.block("A1");
    const gift = show.give("ann", ["A1"]);
    expect(gift).toMatchObject({ status: "confirmed", amount: 0 });

    expect(show.refund(gift).status).toBe("refunded");

    expect(show.taken()).toEqual(["A1"]);
    expect(show.stock()).toMatchObject({ total: 7, available: 7 });
  });
});

describe("named tickets", () => {
  const rules = { namedTickets: true };

  test.each([
    ["no holders", {}, "holders"],
    ["too few holders", holders("Ann"), "holders"],
    ["one document twice", holders("Ann", "Ann"), "holders[1].document"],
  ])("are refused with %s", (_name, more, field) => {
    expect(aPerformance({ rules }).order("ann", 2, more).errors).toMatchObject([{ field }]);
  });

  test("are one for each document, and only its buyer is told which order has it", () => {
    const show = aPerformance({ rules });
    const { no } = show.order("ann", 1, holders("Ann"));

    const [own, other] = ["ann", "bob"].map((user) => show.order(user, 2, holders("Bob", "Ann")));

    expect(other).toBeRefused("limit_reached");
    expect(other.more).toEqual({ holder: 1 });
    expect(own.more).toEqual({ holder: 1, order: { no, status: "held" } });
  });

  test("free the document of a ticket that is refunded, and no other", () => {
    const show = aPerformance({ rules });
    const order = show.buy("ann", 2, holders("Ann", "Bob"));

    show.refund(order, { tickets: [codesOf(order)[1]] });

    expect(show.order("bob", 1, holders("Bob")).status).toBe("held");
    expect(show.order("bob", 1, holders("Ann"))).toBeRefused("limit_reached");
  });
});

describe("money that comes after the hold", () => {
  test("revives the order with its own seats, and issues a ticket for each", () => {
    const show = aPerformance();
    const order = show.order("ann", ["B1", "B2"]);
    expect(codesOf(order)).toEqual([undefined, undefined]);
    show.advance(hold);

    const revived = show.pay(order);

    expect(revived.status).toBe("confirmed");
    expect(show.taken()).toEqual(["B1", "B2"]);
    expect([...show.stored.tables.tickets.values()].map(({ code }) => code)).toEqual(
      codesOf(revived),
    );
  });

  test.each([
    ["seat_taken", "a seat is held", (show) => show.order("bob", ["A1"], holders("Bob"))],
    ["seat_taken", "a seat is blocked", (show) => show.block("A1")],
    ["limit_reached", "a document is used", (show) => show.order("bob", ["B1"], holders("Ann"))],
    ["closed", "the performance is over", (show) => show.advance({ seconds: 60 })],
  ])("is refused as %s once %s", (code, _name, meanwhile) => {
    const startsAt = new Date(start + 120_000).toISOString();
    const show = aPerformance({ rules: { namedTickets: true, startsAt } });
    const order = show.order("ann", ["A1"], holders("Ann"));
    show.advance(hold);

    meanwhile(show);

    expect(show.pay(order)).toBeRefused(code);
  });
});
