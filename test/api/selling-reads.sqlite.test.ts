// What shoppers and operators are told of a campaign that has hidden tiers, rounds, charges or codes.
import { afterAll, describe, expect, test } from "vitest";
import { secrets, verdict } from "../support/api.ts";
import { addKey } from "../support/operators.ts";
import { startPayingShop } from "../support/paying-shop.ts";
import { chosen, row, seated, ticketingSteps } from "../support/performances.ts";
import { buy, item } from "../support/shorthand.ts";
import { done } from "../support/task-boards.ts";

const shop = await startPayingShop();
const { api, advance, inSeconds, hold } = shop;
const { manage, performance } = ticketingSteps(api);
afterAll(shop.stop);

const addCodes = (id, ...codes) => done(manage(id, "POST", "/promo-codes", { codes }));
const round = (from, to, release) => ({
  opensAt: inSeconds(from),
  closesAt: inSeconds(to),
  release,
});

describe("a hidden tier", () => {
  async function aHall() {
    const hidden = (name, key) => ({ ...seated(row(name, [1]), key), hidden: true });
    const id = await performance({
      items: [seated(row("A", [1])), hidden("B", "box"), hidden("C", "press")],
    });
    await addCodes(id, { code: "BOX", unlocks: true, items: ["box"] });
    return id;
  }

  /** Each seat's tier, and whether it is free. */
  async function mapOf(id, viewKeys = "") {
    const read = (path) => api.send("GET", `/v1/campaigns/${id}/seats${path}viewKeys=${viewKeys}`);
    const { layoutId, taken } = await done(read("/availability?"));
    const { body, headers } = await read(`?layout=${layoutId}&`);
    expect([body.id, headers["cache-control"]]).toEqual([
      layoutId,
      expect.stringMatching(/immutable/),
    ]);
    const [bits] = Buffer.from(taken, "base64");
    const seats = body.seats.map(
      ({ item }, at) => `${item} ${(bits >> at) & 1 ? "taken" : "free"}`,
    );
    return { layoutId, seats };
  }

  test("has no key and no free seat on the map, except to those whose code unlocks it", async () => {
    const [id, other] = [await aHall(), await aHall()];
    const { unlockedItems } = await done(
      api.shopper("ann", "POST", `/v1/campaigns/${id}/promo-codes/check`, { promoCode: "BOX" }),
    );
    const [{ viewKey }] = unlockedItems;

    expect((await mapOf(id, viewKey)).seats).toEqual(["a free", "box free", " taken"]);
    for (const map of [await mapOf(id), await mapOf(id, "box"), await mapOf(other, viewKey)])
      expect(map.seats).toEqual(["a free", " taken", " taken"]);
    expect((await done(manage(id, "GET", "/seats"))).seats[2].item).toBe("press");
  });

  test("comes onto the map under a new id when it is shown", async () => {
    const id = await aHall();
    const before = await mapOf(id);

    await done(manage(id, "PATCH", "/items/press", { hidden: false }));

    const after = await mapOf(id);
    expect(after.seats).toEqual(["a free", " taken", "press free"]);
    expect(after.layoutId).not.toBe(before.layoutId);
  });

  test("is not named in the refusal of one of its seats", async () => {
    const answer = await api.order(await aHall(), "ann", chosen("C1"));

    expect(verdict(answer)).toBe("403 code_required");
    expect(JSON.stringify(answer.body)).not.toContain("press");
  });
});

test("sales add up to what was paid, less every kind of refund", async () => {
  const id = await api.sale({ shipping: { price: 50 }, perUserLimit: null });
  await addCodes(id, { code: "GIFT", ppmOff: 1_000_000 });
  const pay = async (body) => done(api.confirm(await hold(id, "ann", body)));
  const [late, returned, unsent] = [await pay(buy(["a", 2])), await pay(), await pay()];
  await pay({ promoCode: "GIFT" });
  await hold(id, "bob");

  await done(api.refund(late, { amount: 7, reference: "late" }));
  await done(api.admin("POST", `/orders/${returned.no}/fulfil`));
  for (const order of [returned, unsent]) await done(api.refund(order));
  await done(api.refund(returned, { amount: 20, reference: "post" }));

  const { confirmedByHand, refunds } = await done(manage(id, "GET", "/takings"));
  expect(await done(manage(id, "GET", "/sales"))).toMatchObject({
    items: [{ sold: 3, free: 1, amount: 200 }],
    shipping: 130,
    refundedAlone: 7,
    amount: 323,
  });
  expect(confirmedByHand.amount - refunds.manual.amount).toBe(323);
});

describe("rounds", () => {
  test("cannot release an item of a sale that has no stock", async () => {
    const items = [item("a"), item("b", { stock: 0 })];
    const id = await api.draft({ items, rounds: [round(0, 60, { a: 1 })] });

    for (const answer of [
      await manage(id, "PATCH", "", { rounds: [round(0, 60, { b: 1 })] }),
      await manage(id, "PATCH", "/items/a", { stock: 0 }),
    ])
      expect(answer.body.errors).toMatchObject([{ field: "rounds[0].release" }]);
  });

  test("can release a tier before its seats come, with a warning", async () => {
    const items = [item("a", { stock: 0 })];
    const id = await api.draft({ kind: "ticketing", items, rounds: [round(0, 60, { a: 5 })] });

    expect(JSON.stringify(await done(manage(id, "GET", "/warnings")))).toContain("over_released");
  });

  test("have the same stock in the public list as on the campaign's page", async () => {
    const id = await api.sale({
      items: [item("a"), item("b", { hidden: true })],
      rounds: [round(-60, 60, { a: 3, b: 2 }), round(600, 900, { a: 4 })],
    });
    await done(api.confirm(await hold(id, "ann")));
    const stockIn = ({ data }) => data.find((each) => each.id === id).stock;
    const listed = async () => stockIn(await done(api.send("GET", "/v1/campaigns")));

    await expect.poll(listed).toEqual({ total: 3, available: 2, held: 0, sold: 1 });
    await advance({ seconds: 61 });
    await expect.poll(listed).toEqual({ total: 7, available: 6, held: 0, sold: 1 });
    expect(stockIn(await done(api.admin("GET", "/campaigns"))).total).toBe(20);
  });
});

test("the log names an edited code, to those who may read codes", async () => {
  const id = await api.sale();
  await addCodes(id, { code: "SPRING", amountOff: 1 });
  const { key: token } = await addKey(api, ["log:read"]);

  await done(manage(id, "PATCH", "/promo-codes", { code: "spr ing", maxUses: 5 }));

  const detailsFor = async (token) =>
    (await done(api.send("GET", `/v1/admin/log?target=${id}`, { token }))).data.find(
      ({ action }) => action === "editPromoCode",
    ).details;
  expect(await detailsFor(secrets.adminKey)).toEqual({ promoCode: "SPRING", maxUses: 5 });
  expect(await detailsFor(token)).toEqual({ maxUses: 5 });
});

test("the export of a lot that is not there is refused, and not empty", async () => {
  const answer = await manage(await api.sale(), "GET", "/promo-codes.csv?lot=999");

  expect(verdict(answer)).toBe("404 not_found");
});

test("a lot is generated once for one key, also when the calls overlap", async () => {
  const id = await api.sale();
  const generate = (count) =>
    api.send("POST", `/v1/admin/campaigns/${id}/promo-codes/lots`, {
      token: secrets.adminKey,
      headers: { "idempotency-key": "k" },
      body: { count, unlocks: true },
    });

  const together = await Promise.all([generate(2), generate(2)]);
  const repeat = await done(generate(2));

  expect(together.map(({ body }) => body)).toContainEqual(repeat);
  expect(await api.all(`/campaigns/${id}/promo-codes/lots`)).toEqual([repeat]);
  expect((await generate(3)).body.code).toBe("key_reused");
});
