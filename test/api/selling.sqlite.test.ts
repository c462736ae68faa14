import { afterAll, describe, expect, onTestFinished, test } from "vitest";
import { RushgateClient } from "../../src/client/index.ts";
import { crowd, tokenFor, verdict } from "../support/api.ts";
import { providerNames, startPayingShop } from "../support/paying-shop.ts";
import { row, seated, ticketingSteps } from "../support/performances.ts";
import { bargainSteps } from "../support/promotions.ts";
import { rehearsalSteps } from "../support/rehearsals.ts";
import { anAddress, buy, item } from "../support/shorthand.ts";
import { done } from "../support/task-boards.ts";
import { addReceiver, allowLoopback } from "../support/webhooks.ts";

const shop = await startPayingShop(allowLoopback);
const { api, sql, advance, inSeconds, hold } = shop;
afterAll(shop.stop);

const manage = (id, method, path, body) => api.admin(method, `/campaigns/${id}${path}`, body);
const act = ({ no }, action, body) => api.admin("POST", `/orders/${no}/${action}`, body);
const addCodes = (id, ...codes) => done(manage(id, "POST", "/promo-codes", { codes }));
const round = (from, to, release) => ({
  opensAt: inSeconds(from),
  closesAt: inSeconds(to),
  release,
});
const fieldsOf = ({ status, body }) =>
  status === 400 ? body.errors.map(({ field }) => field) : status;

/** One of "a" then costs 100 + 10 + 50, and 16 of tax. */
const charged = {
  fees: [{ key: "fee", name: "Fee", perUnit: 10 }],
  shipping: { price: 50 },
  tax: { name: "Tax", ratePpm: 100_000, included: false },
};
const child = { key: "child", name: "Child", price: 40 };
const shoe = { key: "shoe", name: "Shoe" };
const size = (key, options = { Size: key }) => item(key, { product: "shoe", options });

describe("money", () => {
  const costly = { ...charged, items: [item("a", { price: 10_000 })] };

  test.each(providerNames)(
    "%s takes the whole amount, and returns all of it in parts",
    async (name) => {
      const { id, order, payment } = await shop.purchase(name, costly, buy(["a", 2]));
      await shop.untilStatus(order, "confirmed");

      await done(act(order, "refund", { amount: 7, reference: "late" }));
      for (const _unit of [1, 2]) {
        await expect
          .poll(async () =>
            (await shop.refundsOf(order)).every(({ status }) => status === "succeeded"),
          )
          .toBe(true);
        // WeChat Pay wants a minute between two refunds of one payment.
        shop.providers[name].advance({ seconds: 70 });
        await advance({ seconds: 70 });
        await done(shop.refund(order, buy(["a", 1])));
      }

      expect(payment.amount).toBe(22_077);
      await shop.untilRefunds(order, ...[7, 11_011, 11_059].map(() => ({ status: "succeeded" })));
      expect(
        (await shop.refundsOf(order)).map(({ amount }) => amount).sort((a, b) => a - b),
      ).toEqual([7, 11_011, 11_059]);
      expect(await done(manage(id, "GET", "/takings"))).toMatchObject({
        captured: { amount: 22_077 },
      });
      await api.expectCleanAudit(id);
    },
  );

  test.each(providerNames)(
    "an adjustment closes a payment at %s, and the next is for the new amount",
    async (name) => {
      const { id, order } = await shop.checkout(name, costly);

      await done(act(order, "adjust", { reference: "c", name: "Coupon", amount: -2000 }));
      await shop.untilPayments(order, "closed");
      const payment = await shop.begin(order, name);
      await shop.pay(payment);

      expect(payment.amount).toBe(order.amount - 2000);
      await shop.untilStatus(order, "confirmed");
      await api.expectCleanAudit(id);
    },
  );

  test("the old amount, paid just before an adjustment, goes back and the hold stays", async () => {
    const { id, order, payment } = await shop.checkout("stripe", costly);
    await shop.providers.stripe.pay(payment);

    await done(act(order, "adjust", { reference: "s", name: "Express", amount: 500 }));

    await shop.untilRefunds(order, {
      reason: "wrong_amount",
      amount: order.amount,
      status: "succeeded",
    });
    expect(await shop.statusOf(order)).toBe("held");
    await api.expectCleanAudit(id);
  });

  test("an adjustment is made once, never goes below 0, and is announced", async () => {
    const receiver = await addReceiver(api, { events: ["order.changed"] }, onTestFinished);
    const id = await api.sale(charged);
    const order = await hold(id, "ann", { metadata: { cart: 7 } });
    const adjust = (reference, amount) => act(order, "adjust", { reference, name: "Gift", amount });

    expect(fieldsOf(await adjust("r", -177))).toEqual(["amount"]);
    const answers = [await adjust("r", -176), await adjust("r", -176), await adjust("r", -1)];

    expect(answers.map(verdict)).toEqual(["200", "200", "422 key_reused"]);
    expect(answers[1].body).toMatchObject({ status: "held", amount: 0, metadata: { cart: 7 } });
    await receiver.drained();
    expect(receiver.events().map(({ data }) => data)).toEqual([answers[1].body]);
    expect((await done(api.confirm(answers[1].body))).status).toBe("confirmed");
    expect(verdict(await adjust("later", 5))).toBe("409 wrong_state");
    await api.expectCleanAudit(id);
  });

  test("an order keeps its charges through an edit and a new address, and its shipping once sent", async () => {
    const id = await api.sale({ ...charged, perUserLimit: null });
    const order = await done(api.confirm(await hold(id, "ann", buy(["a", 2]))));
    const shipping = { price: 1, regions: [{ names: ["西藏"], excluded: true }] };
    await done(manage(id, "PATCH", "", { fees: [], tax: null, shipping }));
    const moveTo = (region) => act(order, "readdress", { address: { ...anAddress, region } });

    expect(fieldsOf(await moveTo("西藏自治区"))).toEqual(["address.region"]);
    await done(moveTo("上海"));
    const sent = await done(act(order, "fulfil", { carrier: "SF", trackingNumber: "1" }));
    await done(api.refund(order, buy(["a", 1])));

    expect(sent).toMatchObject({
      charges: order.charges,
      carrier: "SF",
      address: { region: "上海" },
    });
    expect(verdict(await moveTo("北京"))).toBe("409 wrong_state");
    expect(JSON.stringify(await done(manage(id, "GET", "/sales")))).toContain('"amount":121');
    expect(await done(api.refund(order))).toMatchObject({ amount: 297, refunded: 242 });
    await api.expectCleanAudit(id);
  });

  test.each([true, false])(
    "a bargain's order takes shipping and tax (reserveStock: %s)",
    async (reserveStock) => {
      const { offer, start, help, look } = bargainSteps(api);
      const id = await offer({ ...charged, fees: [], item: { cuts: 1 }, rules: { reserveStock } });
      const bargain = await done(start(id, "ann"));

      await done(help(bargain, "bob"));

      const order = await done(api.admin("GET", `/orders/${(await look(bargain)).orderNo}`));
      expect(order).toMatchObject({
        subtotal: 400,
        amount: 495,
        charges: [{ amount: 50 }, { amount: 45 }],
      });
      await done(api.confirm(order));
      expect((await done(api.refund(order))).refunded).toBe(495);
      await api.expectCleanAudit(id);
    },
  );
});

describe("codes", () => {
  const faultOf = ({ body }) => body.codeFault ?? body.code ?? "taken";

  test("a refusal says what is wrong with the code", async () => {
    const id = await api.sale({ items: [item("a"), item("b")] });
    const terms = {
      early: { startsAt: inSeconds(600) },
      ended: { endsAt: inSeconds(-1) },
      used_up: { maxUses: 1 },
      other_items: { items: ["b"] },
    };
    await addCodes(
      id,
      ...Object.entries(terms).map(([code, more]) => ({ code, amountOff: 1, ...more })),
    );
    await hold(id, "bob", { promoCode: "ＵＳＥＤ_ up" });

    for (const promoCode of [...Object.keys(terms), "unknown"])
      expect(faultOf(await api.order(id, "ann", { promoCode }))).toBe(promoCode);
  });

  test("a use comes back when its order lapses, and late money needs it again", async () => {
    const id = await api.sale();
    await addCodes(id, { code: "ONCE", ppmOff: 500_000, maxUses: 1 });
    const once = { promoCode: "ONCE" };
    const lapsed = await hold(id, "ann", once);
    await shop.endHolds();
    await shop.untilStatus(lapsed, "expired");

    const second = await hold(id, "bob", once);
    expect(verdict(await api.confirm(lapsed))).toBe("409 invalid_code");
    await done(shop.own(second, "POST", "/cancel"));
    await done(api.confirm(lapsed));
    await done(api.refund(lapsed));

    expect(faultOf(await api.order(id, "cat", once))).toBe("used_up");
    await api.expectCleanAudit(id);
  });

  test("ten wrong guesses by any route stop that person's codes for a while, and nobody else's", async () => {
    const id = await api.sale();
    await addCodes(id, { code: "REAL", amountOff: 1 });
    const ask = (path, body) => api.shopper("eve", "POST", `/v1/campaigns/${id}/${path}`, body);
    const routes = [
      (promoCode) => api.order(id, "eve", { promoCode }),
      (promoCode) => ask("quotes", { ...buy(["a", 1]), promoCode }),
      (promoCode) => ask("promo-codes/check", { promoCode }),
    ];

    const guesses = await crowd(15, (at) => routes[at % 3](`GUESS${at}`));

    expect(guesses.filter(({ status }) => status === 409)).toHaveLength(10);
    for (const route of routes) {
      const { status, headers } = await route("REAL");
      expect([status, headers["retry-after"] > 800]).toEqual([429, true]);
    }
    await hold(id, "ann", { promoCode: "REAL" });
    await advance({ seconds: 900 });
    await hold(id, "eve", { promoCode: "REAL" });
  });

  test("a lot can be stopped, and used again", async () => {
    const id = await api.sale();
    const lot = await done(
      manage(id, "POST", "/promo-codes/lots", { count: 1, prefix: "vip-", amountOff: 1 }),
    );
    const [promoCode] = /VIP-\w{11}/.exec(await done(manage(id, "GET", "/promo-codes.csv")));

    for (const ended of [true, false]) {
      await done(manage(id, "PATCH", `/promo-codes/lots/${lot.id}`, { ended }));
      expect(faultOf(await api.order(id, "ann", { promoCode }))).toBe(ended ? "ended" : "taken");
    }
  });

  test("through the SDK, a code shows a hidden item, which is ordered as quoted", async () => {
    const secret = { ...size("secret"), hidden: true, priceTypes: [child], metadata: { sku: 1 } };
    const items = [item("a"), secret, item("other", { hidden: true })];
    const id = await api.sale({ ...charged, products: [shoe], items });
    await addCodes(id, { code: "FANS", unlocks: true, amountOff: 10, items: ["secret"] });
    const client = new RushgateClient({ baseUrl: api.urls[0], token: tokenFor("ann") });
    onTestFinished(() => client.close());
    const body = {
      lines: [{ item: "secret", quantity: 1, priceType: "child" }],
      promoCode: "fans",
    };

    const { data: checked } = await client.checkCode(id, "fans");
    const { data: quote } = await client.quote(id, body);
    const other = await client.quote(id, { ...body, ...buy(["other", 1]) });
    const order = await client.placeOrder(id, { ...body, expectedAmount: quote.amount });

    expect(checked).toMatchObject({ unlockedItems: [{ key: "secret" }], unlockedProducts: [shoe] });
    expect(checked.unlockedItems[0]).not.toHaveProperty("metadata");
    expect(other.problem.code).toBe("code_required");
    expect(order.data).toMatchObject({ ...quote, amount: 99, promoCode: "FANS" });
  });
});

test("a product's limit counts all its variants, in one order or several", async () => {
  const products = [{ ...shoe, perUserLimit: 2 }];
  const id = await api.sale({
    products,
    perUserLimit: null,
    items: [size("41"), size("42"), item("a")],
  });
  const order = async (...lines) => verdict(await api.order(id, "ann", buy(...lines)));

  expect(await order(["41", 2], ["42", 1])).toBe("409 limit_reached");
  const answers = await crowd(4, (at) => order([`${41 + (at % 2)}`, 1]));
  expect(answers.filter((answer) => answer === "201")).toHaveLength(2);
  expect(await order(["a", 3])).toBe("201");
});

test.each(["sale", "ticketing"])(
  "in a %s, a unit that is not restocked stays gone from its round",
  async (kind) => {
    const rounds = [round(-60, 600, { a: 3 }), round(900, 999, { a: 7 })];
    const id = await api.sale({ kind, rounds, perUserLimit: null });
    const order = await done(api.confirm(await hold(id, "ann", buy(["a", 3]))));

    for (const restock of [false, true, false])
      await done(api.refund(order, { ...buy(["a", 1]), restock }));

    expect(verdict(await api.order(id, "bob", buy(["a", 2])))).toBe("410 sold_out");
    await hold(id, "bob");
    await api.expectCleanAudit(id);
  },
);

test("a price type shows on its ticket and at the door, and is refunded at its own price", async () => {
  const { performance, purchase, scan, invite } = ticketingSteps(api);
  const id = await performance({
    fees: charged.fees,
    items: [{ ...seated(row("A", [1, 2, 3])), priceTypes: [child] }],
  });

  const order = await purchase(id, "ann", {
    lines: [{ seats: ["A1"] }, { seats: ["A2"], priceType: "child" }],
  });

  const shown = { seat: { id: "A2" }, priceType: "child", priceTypeName: "Child" };
  expect(order).toMatchObject({ amount: 160, tickets: [{ seat: { id: "A1" } }, shown] });
  expect(JSON.stringify(await done(scan(id, order.tickets[1].code)))).toContain(
    '"priceTypeName":"Child"',
  );
  expect((await done(api.refund(order, { lines: [{ seats: ["A2"] }] }))).refunded).toBe(50);
  expect(await done(invite(id, buy(["a", 1])))).toMatchObject({ amount: 0, charges: [] });
  await api.expectCleanAudit(id);
});

test.each([
  ["21 fields", Object.fromEntries(Array.from({ length: 21 }, (_, at) => [`f${at}`, at]))],
  ["a long text", { id: "x".repeat(201) }],
  ["a long name", { ["x".repeat(65)]: 1 }],
  ["an object", { id: {} }],
  ["a NUL", { id: "a\0b" }],
])("metadata with %s is refused by name", async (_what, metadata) => {
  const id = await api.sale();

  for (const answer of [
    await api.order(id, "ann", { metadata }),
    await manage(id, "PATCH", "/items/a", { metadata }),
  ])
    expect(fieldsOf(answer)).toEqual([expect.stringMatching(/^metadata/)]);
});

describe("a bad set-up is refused by name", () => {
  const fee = charged.fees[0];
  const regions = (...list) => ({ shipping: { price: 1, regions: list } });

  // biome-ignore format: one line for each fault.
  test.each([
    ["rounds[1].opensAt", { rounds: [round(0, 60, { a: 1 }), round(30, 90, { a: 1 })] }],
    ["rounds[0].closesAt", { rounds: [round(60, 0, { a: 1 })] }],
    ["rounds[0].opensAt", { opensAt: inSeconds(30), rounds: [round(0, 60, { a: 1 })] }],
    ["rounds[1].release", { rounds: [round(0, 60, { a: 6 }), round(90, 120, { a: 5 })] }],
    ["rounds[0].release", { rounds: [round(0, 60, { nothing: 1 })] }],
    ["rounds", { rounds: Array(6).fill(round(0, 60, Object.fromEntries(Array.from({ length: 900 }, (_, at) => [at, 1])))) }],
    ["fees[1].key", { fees: [fee, fee] }],
    ["fees[0]", { fees: [{ key: "f", name: "F" }] }],
    ["products[1].key", { products: [shoe, shoe] }],
    ["shipping.regions[0]", regions({ names: ["Ohio"] })],
    ["shipping.regions[1]", regions({ names: ["Ohio"], price: 1 }, { names: ["OHIO"], excluded: true })],
    ["requiresCodeUntil", { requiresCodeUntil: inSeconds(60) }],
    ["items[0].product", { items: [size("b")] }],
    ["items[0].options", { items: [item("b", { options: { Size: "1" } })] }],
    ["items[1].options", { products: [shoe], items: [size("b"), size("c", { Size: "b" })] }],
    ["items[1].options", { products: [shoe], items: [size("b"), size("c", { Colour: "Red" })] }],
    ["items[0].priceTypes[1].key", { items: [item("b", { priceTypes: [child, child] })] }],
    ["items[0].options", { products: [shoe], items: [size("b", { " ": "1" })] }],
    ["items[0].taxRatePpm", { items: [item("b", { taxRatePpm: 1 })] }],
  ])("%s", async (field, terms) => {
    const least = { kind: "sale", title: "T", currency: "CNY", timeZone: "UTC", items: [item("a")] };

    expect(fieldsOf(await api.admin("POST", "/campaigns", { ...least, ...terms }))).toEqual([field]);
    if (!terms.items)
      expect(fieldsOf(await manage(await api.draft(), "PATCH", "", terms))).toEqual([field]);
  });

  test("as is an edit that takes back what rounds have released or sold", async () => {
    const id = await api.sale({ perUserLimit: null, rounds: [round(-60, 600, { a: 8 })] });
    await hold(id, "ann", buy(["a", 3]));

    expect(fieldsOf(await manage(id, "PATCH", "/items/a", { stock: 7 }))).toEqual([
      "rounds[0].release",
    ]);
    expect(
      fieldsOf(await manage(id, "PATCH", "", { rounds: [round(-60, 600, { a: 2 })] })),
    ).toEqual(["rounds"]);
  });
});

test("a copy's last rounds give way to stock that was written off", async () => {
  const rounds = [round(-60, 600, { a: 2, b: 1 }), round(600, 900, { a: 1, b: 1 })];
  const items = [item("a", { stock: 3 }), item("b", { stock: 2 })];
  const id = await api.sale({ rounds, items });
  for (const userId of ["ann", "bob"]) {
    const order = await hold(id, userId);
    await done(api.confirm(order));
    await done(api.refund(order, { restock: false }));
  }

  const copy = await done(manage(id, "POST", "/copy"));

  expect(copy.rounds.map(({ release }) => release)).toEqual([
    { a: 1, b: 1 },
    { a: 0, b: 1 },
  ]);
});

describe.each(["sale", "ticketing"])("a %s with all the terms", (kind) => {
  async function aFullCampaign() {
    const id = await api.sale({
      ...{ kind, ...charged, products: [shoe], requiresCode: true },
      rounds: [round(-60, 600, { a: 10 })],
      items: [{ ...size("a"), hidden: true, priceTypes: [child], metadata: { sku: 1 } }],
    });
    await addCodes(id, { code: "FANS", unlocks: true });
    return { id, order: await hold(id, "ann", { promoCode: "FANS" }) };
  }

  test("is copied with them, and with smaller rounds once its stock has shrunk", async () => {
    const { id, order } = await aFullCampaign();
    await done(api.confirm(order));
    const copy = await done(manage(id, "POST", "/copy"));
    await done(api.refund(order, { restock: false }));

    const copyWith = (...rounds) => manage(id, "POST", "/copy", { rounds });
    const later = round(900, 999, { a: 10 });

    expect((await done(manage(id, "POST", "/copy"))).rounds).toMatchObject([{ release: { a: 9 } }]);
    expect((await done(copyWith(later))).rounds).toEqual([{ ...later, release: { a: 9 } }]);
    expect((await done(copyWith(round(900, 999, { a: 8 })))).rounds[0].release).toEqual({ a: 8 });
    expect(fieldsOf(await copyWith(round(900, 999, { a: 11 })))).toEqual(["rounds[0].release"]);
    expect(fieldsOf(await copyWith(round(999, 900, { a: 10 })))).toEqual(["rounds[0].closesAt"]);

    expect(copy).toMatchObject({
      ...charged,
      products: [shoe],
      requiresCode: true,
      rounds: [{ release: { a: 10 } }],
    });
    expect(copy.items).toMatchObject([
      { product: "shoe", available: 10, hidden: true, priceTypes: [child], metadata: { sku: 1 } },
    ]);
    expect(await api.all(`/campaigns/${copy.id}/promo-codes`)).toEqual([]);
    await api.expectCleanAudit(copy.id);
  });

  test("is rehearsed by a crowd that has no code, and pays its charges", async () => {
    const copy = await rehearsalSteps(shop).copyOf((await aFullCampaign()).id);

    expect((await done(api.order(copy.id, "extra", copy.as("extra")))).amount).toBe(176);
  });
});

describe("the audit", () => {
  const swap = (column, from, to) => `${column} = replace(${column}, '${from}', '${to}')`;

  async function damaged(statement) {
    const id = await api.sale({
      ...charged,
      perUserLimit: null,
      rounds: [round(-60, 600, { a: 7 })],
    });
    await addCodes(id, { code: "OFF", amountOff: 10 });
    const order = await done(
      api.confirm(await hold(id, "ann", { ...buy(["a", 2]), promoCode: "OFF" })),
    );
    await done(act(order, "refund", { amount: 9, reference: "r" }));
    await api.expectCleanAudit(id);
    await sql(
      `${statement} where ${statement.includes("campaigns") ? "id" : "campaign_id"} = '${id}'`,
    );
    return id;
  }

  // biome-ignore format: one line for each fault.
  test.each([
    ["a changed charge", `update orders set ${swap("extras", '"amount":50', '"amount":40')}`, /lines and charges cost/],
    ["a line's wrong share", `update orders set ${swap("order_lines", '"total":231', '"total":931')}`, /shares of its charges/],
    ["a forgotten refund", `update orders set ${swap("extras", '"refunded":9', '"refunded":0')}`, /refunds come to 9/],
    ["an uncounted use", "update promo_codes set uses = 0", /says 0 uses, but has 1/],
    ["a lost code", "delete from promo_codes", /has been used, but is missing/],
    ["a round's wrong count", `update items set ${swap("extras", '"inRounds":2', '"inRounds":1')}`, /1 were taken in rounds/],
    ["an early release", `update campaigns set ${swap("selling", '"a":7', '"a":1')}`, /than its rounds have released/],
  ])("finds %s", async (_fault, statement, problem) => {
    const { problems } = await done(manage(await damaged(statement), "GET", "/audit"));

    expect(problems).toContainEqual(expect.stringMatching(problem));
  });

  test("is clean after a repair of the stock, and the round releases no more for it", async () => {
    const id = await damaged("update items set sold = 0, available = 10");

    expect(await done(manage(id, "POST", "/repair"))).toMatchObject({
      repaired: true,
      problems: [],
    });

    expect(await done(manage(id, "GET", "/items/a"))).toMatchObject({
      available: 8,
      unreleased: 3,
    });
  });
});

test("a campaign leaves the public list a day after its last round", async () => {
  const ids = [];
  for (const end of [-80_000, -90_000])
    ids.push(await api.sale({ rounds: [round(-99_000, end, { a: 1 })] }));

  const { data } = await done(api.send("GET", "/v1/campaigns"));

  expect(ids.map((id) => data.some((each) => each.id === id))).toEqual([true, false]);
});
