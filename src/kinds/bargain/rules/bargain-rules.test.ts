import { describe, expect, test } from "vitest";
import { start } from "../../../../test/support/a-sale.ts";
import { anOffer, newItem } from "../../../../test/support/promotion-rules.ts";
import { anAddress } from "../../../../test/support/shorthand.ts";
import { statusOf, tallyOf } from "./bargain.ts";

const day = 86_400;
const statusIn = (offer, bargain) => statusOf(offer.look(bargain), offer.campaign(), offer.now());

function expectFreeRefusal(offer, action, code) {
  const { version } = offer.campaign();
  expect(action()).toBeRefused(code);
  expect(offer.campaign().version, "the refusal changed something").toBe(version);
}

describe("starting", () => {
  test("takes no stock, so more can be open than there are units", () => {
    const offer = anOffer({ item: { stock: 1 } });

    expect([offer.start("ann"), offer.start("bob")]).toMatchObject([
      { status: "open", price: 1000, orderNo: null, expiresAt: start + day * 1000 },
      { status: "open" },
    ]);
    expect(offer.stock().available).toBe(1);
  });

  test.each([
    ["paused", { status: "paused" }],
    ["not_open", { opensAt: start + 1 }],
    ["closed", { closesAt: start }],
    ["sold_out", { item: { stock: 0 } }],
    ["invalid_request", { item: { key: "another" } }],
    ["invalid_request", { rules: { requiresAddress: true } }],
  ])("is refused as %s under %j", (code, terms) => {
    const offer = anOffer(terms);

    expectFreeRefusal(offer, () => offer.start("ann"), code);
  });

  test("counts towards bargainsPerUser whatever becomes of it, and a repeat does not", () => {
    const offer = anOffer({ rules: { bargainsPerUser: 2, lifetimeSeconds: 60 } });
    const first = offer.start("ann", { key: "once" });
    expect(offer.start("ann", { key: "once" })).toEqual(first);
    expect(offer.start("ann", { key: "once", digest: "other" })).toBeRefused("key_reused");
    expect(offer.start("ann").status).toBe("open");

    offer.advance({ seconds: day });

    expect(offer.start("ann")).toBeRefused("limit_reached");
    expect(offer.start("bob").status).toBe("open");
  });
});

describe("helping", () => {
  test("is once for each friend and bargain, and never for your own", () => {
    const offer = anOffer();
    const [anns, bobs] = [offer.start("ann"), offer.start("bob")];

    expect([offer.help(anns, "cat").number, offer.help(bobs, "cat").number]).toEqual([1, 1]);
    expectFreeRefusal(offer, () => offer.help(anns, "cat"), "already_helped");
    expectFreeRefusal(offer, () => offer.help(anns, "ann"), "forbidden");
    expectFreeRefusal(offer, () => offer.help({ id: "absent" }), "not_found");
  });

  test("stops at helpsPerDay until the campaign's midnight", () => {
    const now = Date.parse("2027-01-01T23:59:59.999+08:00");
    const offer = anOffer({ now, rules: { helpsPerDay: 2 } });
    const [first, second, third] = ["ann", "bob", "cat"].map((userId) => offer.start(userId));
    offer.help(first, "dan");
    expect(offer.help(first, "dan")).toBeRefused("already_helped");
    expect(offer.help(second, "dan")).toHaveProperty("cut");
    expectFreeRefusal(offer, () => offer.help(third, "dan"), "limit_reached");

    offer.advance({ milliseconds: 1 });

    expect(offer.help(third, "dan")).toHaveProperty("cut");
  });

  test.each([{ rules: { lifetimeSeconds: 60 } }, { closesAt: start + 60_000 }])(
    "ends on the instant under %j",
    (terms) => {
      const offer = anOffer(terms);
      const bargain = offer.start("ann");
      offer.advance({ milliseconds: 59_999 });
      expect(offer.help(bargain)).toHaveProperty("cut");

      offer.advance({ milliseconds: 1 });

      expect(offer.help(bargain)).toBeRefused(terms.closesAt ? "closed" : "wrong_state");
      expect(statusIn(offer, bargain)).toBe("expired");
    },
  );

  test.each([false, true])("follows a later closing time (reserveStock: %s)", (reserveStock) => {
    const offer = anOffer({ closesAt: start + 60_000, rules: { reserveStock } });
    const bargain = offer.start("ann");

    offer.run("editCampaign", { closesAt: start + 2 * day * 1000 });

    offer.advance({ seconds: 60 });
    offer.advance({ seconds: day - 61 });
    expect(offer.help(bargain)).toHaveProperty("cut");
    expect(offer.stock().held).toBe(Number(reserveStock));
    offer.advance({ seconds: 1 });
    expect([statusIn(offer, bargain), offer.stock().held]).toEqual(["expired", 0]);
  });

  test("waits out a pause, and ends with the campaign", () => {
    const offer = anOffer();
    const bargain = offer.start("ann");

    offer.run("setStatus", { status: "paused" });
    expect([offer.help(bargain).code, statusIn(offer, bargain)]).toEqual(["paused", "open"]);
    offer.run("setStatus", { status: "closed" });
    expect([offer.help(bargain).code, statusIn(offer, bargain)]).toEqual(["closed", "expired"]);
  });

  test("is refused while there is no stock, uses nothing up, and goes on when stock returns", () => {
    const offer = anOffer({ item: { stock: 1 }, rules: { helpsPerDay: 1 } });
    const [anns, bobs] = [offer.start("ann"), offer.start("bob")];
    const order = offer.win(anns);
    expectFreeRefusal(offer, () => offer.help(bobs, "cat"), "all_held");
    expectFreeRefusal(offer, () => offer.start("dan"), "all_held");
    offer.pay(order);
    expectFreeRefusal(offer, () => offer.help(bobs, "cat"), "sold_out");

    offer.run("editItem", { key: "a", stock: 2 });

    expect(offer.help(bobs, "cat").number).toBe(1);
  });

  test("is refused once the owner has reached perUserLimit, as a new start is", () => {
    const offer = anOffer();
    const [first, second] = [offer.start("ann"), offer.start("ann")];

    offer.win(first);

    expectFreeRefusal(offer, () => offer.help(second), "wrong_state");
    expectFreeRefusal(offer, () => offer.start("ann"), "limit_reached");
  });

  test("follows the terms that the bargain started with", () => {
    const offer = anOffer({ rules: { curve: { firstHelps: 1, sharePercent: 80 } } });
    const bargain = offer.start("ann");

    offer.run("editCampaign", { rules: { curve: null } });
    offer.run("editItem", { key: "a", price: 5000, details: { floorPrice: 4000, cuts: 9 } });

    expect(offer.help(bargain).cut).toBe(480);
    expect(offer.win(bargain).amount).toBe(400);
    expect(offer.look(bargain).cutsMade).toBe(3);
    expect(offer.start("bob")).toMatchObject({ price: 5000, cuts: 9, curve: null });
  });
});

describe.each([false, true])("winning (reserveStock: %s)", (reserveStock) => {
  test("holds one unit at the floor for paymentSeconds, with the address and a notice", () => {
    const offer = anOffer({ rules: { reserveStock, paymentSeconds: 600, requiresAddress: true } });
    const bargain = offer.start("ann", { address: anAddress });
    offer.advance({ seconds: 100 });

    expect(offer.win(bargain)).toMatchObject({
      userId: "ann",
      status: "held",
      amount: 400,
      lines: [{ unitPrice: 400, quantity: 1 }],
      address: anAddress,
      holdUntil: start + 700_000,
      notices: [{ type: "bargain_won" }],
    });
    expect(offer.stock()).toMatchObject({ available: 9, held: 1 });
    expect(tallyOf(offer.campaign())).toEqual({ started: 1, helps: 3, won: 1, bought: 0 });
  });

  test("at a floor of 0 confirms the order at once", () => {
    const offer = anOffer({ item: { floorPrice: 0 }, rules: { reserveStock } });

    const order = offer.win(offer.start("ann"));

    expect(order).toMatchObject({ status: "confirmed", amount: 0, holdUntil: null, dueAt: null });
    expect(order.notices).toMatchObject([{ type: "bargain_won" }]);
    expect(offer.stock()).toMatchObject({ available: 9, held: 0, sold: 1 });
  });

  test("and not paying frees the unit; the bargain stays won, and late money revives it", () => {
    const offer = anOffer({ rules: { reserveStock } });
    const bargain = offer.start("ann");
    const order = offer.win(bargain);

    offer.advance({ seconds: day });

    expect([statusIn(offer, bargain), offer.stock().available]).toEqual(["won", 10]);
    expect(offer.help(bargain)).toBeRefused("wrong_state");
    expect(offer.pay(order)).toMatchObject({ status: "confirmed", amount: 400 });
  });
});

describe("with reserveStock", () => {
  const rules = { reserveStock: true };

  test("starting holds the last unit, and its bargain can still be won", () => {
    const offer = anOffer({ item: { stock: 1 }, rules });
    const bargain = offer.start("ann");

    expect(offer.start("bob")).toBeRefused("all_held");
    expect(offer.win(bargain).no).toBe(bargain.orderNo);
  });

  test("the reservation takes no money, before or after it ends", () => {
    const offer = anOffer({ rules });
    const order = offer.orderOf(offer.start("ann"));

    expect(offer.pay(order)).toBeRefused("wrong_state");
    expect(offer.run("openPayment", { no: order.no, provider: "p" })).toBeRefused("wrong_state");
    offer.advance({ seconds: day });
    expect(offer.pay(order)).toBeRefused("wrong_state");
  });

  test("the unit returns when the bargain's time is up, with no reminder to pay", () => {
    const offer = anOffer({ rules });
    const bargain = offer.start("ann");
    offer.advance({ seconds: day - 1 });
    expect(offer.orderOf(bargain)).toMatchObject({ status: "held", notices: [] });

    offer.advance({ seconds: 1 });

    expect([offer.look(bargain).status, offer.stock().available]).toEqual(["expired", 10]);
  });

  test("cancelling the reservation ends the bargain", () => {
    const offer = anOffer({ rules });
    const bargain = offer.start("ann");

    offer.run("cancelOrder", { no: bargain.orderNo, by: "shopper" });

    expect(offer.help(bargain)).toBeRefused("wrong_state");
    expect([statusIn(offer, bargain), offer.stock().available]).toEqual(["expired", 10]);
  });
});

describe("buying early", () => {
  const rules = { buyEarly: true };

  test("needs the setting, and is only for the owner of a live bargain", () => {
    const [strict, offer] = [anOffer(), anOffer({ rules })];
    const bargain = offer.start("ann");

    expect(strict.buy(strict.start("ann"))).toBeRefused("wrong_state");
    expect(offer.buy({ ...bargain, userId: "bob" })).toBeRefused("not_found");
    offer.advance({ seconds: day });
    expect(offer.buy(bargain)).toBeRefused("wrong_state");
  });

  test.each([false, true])(
    "holds at the present price, and a lapse lets the bargain go on (reserveStock: %s)",
    (reserveStock) => {
      const offer = anOffer({ holdSeconds: 60, rules: { ...rules, reserveStock } });
      const bargain = offer.start("ann");
      const { cut } = offer.help(bargain);

      const order = offer.buy(bargain);

      expect(order).toMatchObject({ amount: 1000 - cut, holdUntil: start + 60_000 });
      expect(offer.buy(bargain).no).toBe(order.no);
      expect(offer.help(bargain)).toBeRefused("wrong_state");
      expect([offer.stock().held, tallyOf(offer.campaign()).bought]).toEqual([1, 1]);

      offer.advance({ seconds: 60 });

      expect(offer.look(bargain)).toMatchObject({ status: "open", price: 1000 - cut });
      expect(offer.win(bargain).amount).toBe(400);
      expect(offer.stock().held).toBe(1);
      expect(tallyOf(offer.campaign())).toEqual({ started: 1, helps: 3, won: 1, bought: 0 });
    },
  );

  function aLapsedPurchase() {
    const offer = anOffer({ perUserLimit: null, holdSeconds: 60, rules });
    const bargain = offer.start("ann");
    const order = offer.buy(bargain);
    offer.advance({ seconds: 60 });
    return { offer, bargain, order };
  }

  test("late money revives the purchase, and ends the bargain", () => {
    const { offer, bargain, order } = aLapsedPurchase();
    offer.help(bargain);

    expect(offer.pay(order)).toMatchObject({ status: "confirmed", amount: 1000 });

    expect(offer.look(bargain)).toMatchObject({ status: "bought", orderNo: order.no });
    expect(offer.help(bargain)).toBeRefused("wrong_state");
  });

  test.each(["win", "buy"])("late money is refused after a later %s", (step) => {
    const { offer, bargain, order } = aLapsedPurchase();
    const later = offer[step](bargain);

    expect(offer.pay(order)).toBeRefused("limit_reached");

    expect(offer.pay(later).status).toBe("confirmed");
    expect(offer.stock()).toMatchObject({ available: 9, sold: 1 });
  });
});

test.each([
  ["editItem", { key: "a", price: 400 }, "floorPrice"],
  ["editItem", { key: "a", details: { cuts: 601 } }, "cuts"],
  ["editCampaign", { rules: { curve: { firstHelps: 3, sharePercent: 50 } } }, 'items["a"].cuts'],
  ["addItems", { items: [newItem({ key: "b", floorPrice: 999, cuts: 2 })] }, "items[0].cuts"],
])("%s refuses a set-up that cannot work (%#)", (type, input, field) => {
  expect(anOffer().run(type, input)).toMatchObject({ errors: [{ field }] });
});
