import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { anEntry, aWaitlist, waitlist, withLists } from "../../../../test/support/a-list.ts";
import { aPerformance, seatsOf } from "../../../../test/support/a-performance.ts";
import { anOrder, start } from "../../../../test/support/a-sale.ts";
import { anAddress } from "../../../../test/support/shorthand.ts";
import { defaultItemTerms } from "../../../core/item.ts";
import { noCodeTerms } from "../promo-codes.ts";
import { maxEntriesEach } from "./entry.ts";

const at = (seconds) => start + seconds * 1000;
const itemB = { items: [{ ...defaultItemTerms, key: "b", name: "B", price: 100, stock: 0 }] };
const cancel = ({ no }) => ({ type: "cancelOrder", input: { no, by: "shopper" } });

test("offers are those of a plain model, whatever happens in whatever order", () => {
  const step = fc.record({
    does: fc.constantFrom(
      "enter",
      "enter",
      "enter",
      "order",
      "withdraw",
      "cancel",
      "pay",
      "refund",
      "restock",
      "lapse",
    ),
    who: fc.constantFrom(..."abcdefgh"),
    quantity: fc.integer({ min: 1, max: 3 }),
    pick: fc.nat(),
  });
  const limit = 4;

  fc.assert(
    fc.property(fc.nat(3), fc.array(step, { maxLength: 60, size: "max" }), (stock, steps) => {
      const sale = aWaitlist({ stock, perUserLimit: limit });
      let [free, waiting] = [stock, []];
      const orders = [];
      const isLive = ({ status }) => status === "held" || status === "confirmed";
      const mayHave = ({ who, quantity }) =>
        orders.reduce(
          (all, each) => all + (each.who === who && isLive(each) ? each.quantity : 0),
          quantity,
        ) <= limit;
      function hold({ who, quantity }) {
        orders.push({ who, quantity, status: "held" });
        free -= quantity;
      }
      function end(order, status) {
        order.status = status;
        free += order.quantity;
      }
      function serve() {
        waiting = waiting.filter((entry) => {
          if (entry.quantity > free) return true;
          if (mayHave(entry)) hold(entry);
          return false;
        });
      }

      for (const { does, who, quantity, pick } of steps) {
        const [wish, index] = [{ who, quantity }, pick % orders.length];
        const [order, real] = [orders[index], [...sale.stored.orders.values()][index]];
        const isWaiting = waiting.some((entry) => entry.who === who);
        if (does === "enter") {
          sale.enter(who, { quantity });
          if (!isWaiting && mayHave(wish) && quantity > free) waiting.push(wish);
        } else if (does === "order") {
          sale.order(who, { quantity });
          if (mayHave(wish) && quantity <= free) hold(wish);
        } else if (does === "withdraw" && isWaiting) {
          sale.withdraw(who);
          waiting = waiting.filter((entry) => entry.who !== who);
        } else if (does === "cancel" && order?.status === "held") {
          sale.batch(cancel(real));
          end(order, "cancelled");
        } else if (does === "pay" && order?.status === "held") {
          sale.pay(real);
          order.status = "confirmed";
        } else if (does === "refund" && order?.status === "confirmed") {
          sale.run("refundOrder", { no: real.no });
          end(order, "refunded");
        } else if (does === "restock") {
          sale.restock(sale.stock().total + quantity);
          free += quantity;
        } else if (does === "lapse") {
          sale.advance({ seconds: 601 });
          for (const held of orders.filter(({ status }) => status === "held")) {
            end(held, "expired");
            serve();
          }
        }
        serve();

        const made = Array.from(sale.stored.orders.values(), ({ userId, lines, status }) => ({
          who: userId,
          quantity: lines[0].quantity,
          status,
        }));
        const left = sale.entries().filter(({ status }) => status === "waiting");
        expect([
          made,
          left.map(({ userId }) => userId),
          sale.stored.tables.queue.size,
          sale.stock().available,
        ]).toEqual([orders, waiting.map(({ who }) => who), waiting.length, free]);
      }
    }),
    { numRuns: 150 },
  );
});

describe("stock goes to the list when it is freed by", () => {
  test.each([
    ["a lapse", (sale) => sale.advance({ seconds: 301 })],
    ["a cancellation", (sale, order) => sale.batch(cancel(order))],
    ["a refund", (sale, order) => sale.pay(order) && sale.run("refundOrder", { no: order.no })],
    ["a restock", (sale) => sale.restock(2)],
  ])("%s", (_, free) => {
    const sale = aWaitlist({ stock: 1 });
    const order = sale.order("ann");
    sale.enter("bob");
    sale.enter("cat");

    free(sale, order);

    expect(sale.offered()).toEqual(["bob"]);
    expect(sale.offerOf("bob")).toMatchObject({
      status: "held",
      holdUntil: sale.now() + 600_000,
      notices: [{ type: "offered" }],
    });
    expect(sale.order("dan")).toBeRefused("all_held");
  });

  test("released seats", () => {
    const show = withLists(aPerformance({ waitlist }));
    show.block("A1", "A2", "A3", "A4", "B1", "B2", "B3", "B4");
    show.enter("ann", { quantity: 2 });

    show.unblock("A1", "B1");
    expect(show.statusOf("ann")).toBe("waiting");
    show.unblock("B2");

    expect(seatsOf(show.offerOf("ann"))).toEqual(["B1", "B2"]);
    expect(show.order("bob", ["A1"])).toMatchObject({ status: "held" });
  });

  test("a new round, even if an order comes before the timer", () => {
    const round = (from) => ({ opensAt: at(from), closesAt: at(from + 60), release: { a: 1 } });
    const sale = aWaitlist({ stock: 5, rounds: [round(0), round(120)] });
    sale.pay(sale.order("ann"));
    sale.enter("bob");
    sale.enter("cat");

    sale.advance({ seconds: 120, wakes: false });

    expect(sale.order("dan")).toBeRefused("all_held");
    expect(sale.offered()).toEqual(["bob"]);
  });
});

test("an order in the very batch that frees a unit does not get it", () => {
  const sale = aWaitlist({ stock: 1 });
  const order = sale.order("ann");
  sale.enter("bob");

  const [, grabbed] = sale.batch(cancel(order), anOrder("script"));

  expect(grabbed).toBeRefused("all_held");
  expect(sale.offered()).toEqual(["bob"]);
});

describe("a late payment does not take what is due to the list", () => {
  const payment = ({ no, amount }) => ({
    type: "confirmOrder",
    input: { no, amount, reference: "late" },
  });
  function afterALapse() {
    const sale = aWaitlist({ stock: 1 });
    const lapsed = sale.order("script");
    sale.advance({ seconds: 301 });
    const held = sale.order("ann");
    sale.enter("bob");
    return { sale, lapsed, held };
  }

  test("in the batch that frees it", () => {
    const { sale, lapsed, held } = afterALapse();

    expect(sale.batch(cancel(held), payment(lapsed))[1]).toBeRefused("all_held");
    expect(sale.offered()).toEqual(["bob"]);
  });

  test("in a pause, and takes what the list has left", () => {
    const { sale, lapsed } = afterALapse();
    sale.setStatus("paused");
    sale.restock(3);

    expect(sale.pay(lapsed)).toBeRefused("all_held");
    sale.setStatus("published");
    expect(sale.offered()).toEqual(["bob"]);
    expect(sale.pay(lapsed)).toMatchObject({ status: "confirmed" });
  });
});

test("more offers than one step makes are all made in turn, and the public waits for them", () => {
  const sale = aWaitlist({ perUserLimit: 2 });
  const people = Array.from({ length: 700 }, (_, index) => `person-${index}`);
  sale.batch(
    ...people.map((who, index) => anEntry(who, { quantity: index < 600 ? 1 + (index % 2) : 2 })),
  );

  sale.restock(1101);
  expect(sale.order("script")).toBeRefused("all_held");
  sale.advance({});

  expect(sale.offered()).toEqual(people);
  expect(sale.order("script")).toMatchObject({ status: "held" });
});

describe("entering", () => {
  test("needs a list, and is once for each item", () => {
    expect(aWaitlist({ waitlist: null }).enter("ann")).toBeRefused("wrong_state");
    const sale = aWaitlist();
    sale.run("addItems", itemB);
    const { id } = sale.enter("ann");

    expect(sale.enter("ann")).toMatchObject({ code: "limit_reached", more: { entryId: id } });
    expect(sale.enter("ann", { item: "b" })).toMatchObject({ status: "waiting" });
    expect(sale.enter("ann", { item: "c" })).toBeRefused("invalid_request");
  });

  test("again after leaving goes to the back, and only so many times", () => {
    const sale = aWaitlist();
    for (let count = 1; count < maxEntriesEach; count++) sale.enter("ann") && sale.withdraw("ann");
    sale.enter("bob");
    sale.enter("ann");

    sale.restock(1);

    expect(sale.offered()).toEqual(["bob"]);
    sale.withdraw("ann");
    expect(sale.enter("ann")).toBeRefused("limit_reached");
  });

  test("meets the limit, the address and the expected amount", () => {
    const sale = aWaitlist({ rules: { requiresAddress: true } });
    const address = anAddress;

    expect(sale.enter("ann")).toBeRefused("invalid_request");
    expect(sale.enter("ann", { address, quantity: 2 })).toBeRefused("limit_reached");
    expect(sale.enter("ann", { address, expectedAmount: 99 })).toBeRefused("wrong_amount");
    sale.enter("ann", { address, expectedAmount: 100 });
    sale.restock(1);
    expect(sale.offerOf("ann").address).toEqual(address);
  });

  test("needs the code that an order would, and holds its use until the entry leaves or its offer lapses", () => {
    const sale = aWaitlist({ requiresCode: true });
    const code = { ...noCodeTerms, code: "ONCE", unlocks: true, amountOff: 30, maxUses: 1 };
    sale.run("addPromoCodes", { codes: [code] });
    const enter = (userId) => sale.enter(userId, { promoCode: "ONCE" });

    expect(sale.enter("ann")).toBeRefused("code_required");
    enter("ann");
    expect(enter("bob")).toBeRefused("invalid_code");
    sale.withdraw("ann");
    enter("bob");
    sale.restock(1);
    expect(sale.offerOf("bob").amount).toBe(70);
    expect(enter("cat")).toBeRefused("invalid_code");
    sale.advance({ seconds: 601 });
    expect(sale.stored.tables.promoCodes.get("ONCE").uses).toBe(0);
  });

  test("needs a registration, if ordering does", () => {
    const sale = aWaitlist({ registration: { closesAt: at(60) } });
    sale.run("setReminder", { userId: "ann" });

    expect(sale.enter("ann")).toMatchObject({ status: "waiting" });
    expect(sale.enter("bob")).toBeRefused("not_eligible");
  });

  test("names each ticket's holder, and of two entries with one document only the first is served", () => {
    const show = withLists(aPerformance({ waitlist, rules: { namedTickets: true } }));
    const named = (digest) => ({ holders: [{ name: "N", sealed: digest, digest, masked: "**" }] });
    const enter = (userId, more) => show.enter(userId, { item: "floor", ...more });
    show.restock(1, "floor");
    show.order("owner", { item: "floor", quantity: 1 }, named("taken"));

    expect(enter("ann")).toBeRefused("invalid_request");
    expect(enter("ann", named("taken"))).toBeRefused("limit_reached");
    enter("ann", named("shared"));
    enter("bob", named("shared"));
    enter("cat", named("own"));
    show.restock(3, "floor");

    expect(show.offered()).toEqual(["ann", "cat"]);
    expect(show.entryOf("bob")).toMatchObject({ status: "ended", reason: "limit_reached" });
  });
});

describe("offering", () => {
  test("ends an entry whose owner has reached the limit since, and tells them", () => {
    const sale = aWaitlist();
    sale.run("addItems", itemB);
    sale.enter("ann", { item: "b" });
    sale.enter("ann");
    sale.enter("bob");

    sale.restock(1, "b");
    sale.restock(1);

    expect(sale.offered()).toEqual(["ann", "bob"]);
    expect(sale.entryOf("ann")).toMatchObject({ status: "ended", reason: "limit_reached" });
    expect(sale.told("entry_ended")).toEqual(["ann"]);
  });

  test("goes on past any number of entries that the terms no longer allow", () => {
    const sale = aWaitlist();
    for (let index = 0; index < 20; index++) sale.enter(`homeless-${index}`);
    sale.enter("ann", { address: anAddress });
    sale.edit({ rules: { requiresAddress: true } });

    sale.restock(1);
    expect(
      sale.order("script", { input: { ...anOrder("script").input, address: anAddress } }),
    ).toBeRefused("all_held");
    sale.advance({});

    expect(sale.offered()).toEqual(["ann"]);
    expect(sale.entryOf("homeless-19").reason).toBe("terms_changed");
  });

  test("confirms what is free at once, and that cannot be withdrawn", () => {
    const sale = aWaitlist();
    sale.enter("ann");

    sale.run("editItem", { key: "a", price: 0, stock: 1 });

    expect(sale.statusOf("ann")).toBe("bought");
    expect(sale.withdraw("ann")).toBeRefused("wrong_state");
  });

  test("waits through a pause, and comes before any order on resuming", () => {
    const sale = aWaitlist();
    sale.enter("ann");
    sale.setStatus("paused");

    sale.restock(1);
    sale.advance({ seconds: 60 });

    expect(sale.offered()).toEqual([]);
    expect(sale.enter("bob")).toBeRefused("paused");
    const resume = { type: "setStatus", input: { status: "published" } };
    expect(sale.batch(resume, anOrder("script"))[1]).toBeRefused("all_held");
    expect(sale.offered()).toEqual(["ann"]);
  });

  test("stops when the list is turned off, and goes on when it is back", () => {
    const sale = aWaitlist();
    sale.enter("ann");
    sale.edit({ waitlist: null });

    sale.restock(2);

    expect(sale.order("bob")).toMatchObject({ status: "held" });
    sale.edit({ waitlist });
    expect(sale.offered()).toEqual(["ann"]);
  });

  test("stops at the close, and at the start of a performance that still sells", () => {
    const sale = aWaitlist({ closesAt: at(60) });
    const show = withLists(
      aPerformance({ waitlist, rules: { startsAt: new Date(at(60)).toISOString() } }),
    );

    for (const [each, item] of [
      [sale, "a"],
      [show, "floor"],
    ]) {
      each.restock(0, item);
      each.enter("ann", { item });
      each.advance({ seconds: 60 });
      each.restock(1, item);

      expect(each.offered()).toEqual([]);
      expect(each.enter("bob", { item })).toBeRefused("closed");
    }
  });
});

test("only its owner withdraws an entry, and doing it twice frees its offer once", () => {
  const sale = aWaitlist();
  const [{ id }] = ["ann", "bob", "cat"].map((userId) => sale.enter(userId));
  sale.restock(1);

  expect(sale.run("withdrawEntry", { id, userId: "bob" })).toBeRefused("not_found");
  sale.withdraw("ann");
  sale.withdraw("ann");

  expect(["ann", "bob", "cat"].map(sale.statusOf)).toEqual(["withdrawn", "offered", "waiting"]);
});
