import iconv from "iconv-lite";
import { afterAll, describe, expect, test } from "vitest";
import { verdict } from "../support/api.ts";
import { seated } from "../support/performances.ts";
import {
  bargainSteps,
  codePrize,
  drawSteps,
  drawTerms,
  importSheet,
  offerTerms,
  prize,
} from "../support/promotions.ts";
import { anAddress, item } from "../support/shorthand.ts";
import { startStack } from "../support/stack.ts";
import { done } from "../support/task-boards.ts";

const { api, stop } = await startStack();
afterAll(stop);

const act = (id, action) => api.admin("POST", `/campaigns/${id}/${action}`);

async function warningsOn(terms) {
  const { warnings } = await done(act(await api.draft(terms), "publish"));
  return warnings.map(({ code, item = "" }) => `${code} ${item}`.trim());
}

describe("publishing warns", () => {
  test("of no way to pay, until the shop has a contact", async () => {
    expect(await warningsOn({})).toEqual(["no_way_to_pay"]);
    expect(await warningsOn({ items: [item("a", { price: 0 })] })).toEqual([]);
    expect(await warningsOn(drawTerms())).toEqual([]);
    expect(await warningsOn({ kind: "tasks", items: [] })).toEqual([]);

    await done(api.admin("PATCH", "/shop", { contact: "Pay at the counter" }));

    expect(await warningsOn({})).toEqual([]);
  });

  test.each([
    [
      "no_seats a",
      { kind: "ticketing", items: [{ ...seated([]), price: 0 }, item("b", { price: 0 })] },
    ],
    ["no_codes a", drawTerms({ items: [codePrize("a", 1), prize("b", 1)] })],
    ["no_stock a", drawTerms({ items: [prize("a", 1, { stock: 0, delivery: "goods" })] })],
    ["no_stock a", { items: [item("a", { stock: 0, price: 0 })] }],
    ["no_stock a", offerTerms({ item: { stock: 0, floorPrice: 0 } })],
  ])("of %s", async (warning, terms) => {
    expect(await warningsOn(terms)).toEqual([warning]);
  });

  test("of no missing stock where people can wait for it", async () => {
    const items = [item("a", { stock: 0, price: 0 })];

    expect(await warningsOn({ items, waitlist: { offerSeconds: 600 } })).toEqual([]);
  });

  test.each(["sale", "ticketing"])("of what no code unlocks in a %s", async (kind) => {
    const past = "2020-01-01T00:00:00Z";
    const items = [item("a", { price: 0 }), item("b", { price: 0, hidden: true })];
    const presale = { kind, items, requiresCode: true };
    const id = await api.draft(presale);
    const manage = (method, path, body) => done(api.admin(method, `/campaigns/${id}${path}`, body));
    const locked = async () => (await manage("GET", "/warnings")).warnings.map(({ item }) => item);

    expect(await warningsOn(presale)).toEqual(["never_unlocked a", "never_unlocked b"]);
    expect(await warningsOn({ ...presale, requiresCodeUntil: past })).toEqual(["never_unlocked b"]);
    await manage("POST", "/promo-codes", {
      codes: [
        { code: "OFF", amountOff: 1 },
        { code: "OVER", unlocks: true, endsAt: past },
        { code: "ONLY", unlocks: true, items: ["b"] },
      ],
    });
    expect(await locked()).toEqual(["a"]);
    const lot = await manage("POST", "/promo-codes/lots", { name: "F", count: 2, unlocks: true });
    expect(await locked()).toEqual([]);
    await manage("PATCH", `/promo-codes/lots/${lot.id}`, { ended: true });
    expect(await locked()).toEqual(["a"]);
  });

  test("of a registration that has closed with nobody in it", async () => {
    const closing = (closesAt) => ({
      items: [item("a", { price: 0 })],
      registration: { closesAt },
    });

    expect(await warningsOn(closing("2020-01-01T00:00:00Z"))).toEqual(["nobody_registered"]);
    expect(await warningsOn(closing("2099-01-01T00:00:00Z"))).toEqual([]);
  });

  test("of a campaign that has lost its last item", async () => {
    const id = await api.draft();
    await done(api.admin("DELETE", `/campaigns/${id}/items/a`));

    expect((await done(act(id, "publish"))).warnings).toMatchObject([{ code: "no_items" }]);
  });
});

describe("blank text", () => {
  test.each(["recipient", "phone", "street"])(
    "is no %s, in an order, bargain or claim",
    async (field) => {
      const address = { ...anAddress, [field]: " \u3000\u200b" };
      const { lottery, draw } = drawSteps(api);
      const { orderNo } = await done(draw(await lottery(), "ann"));
      const start = { item: "a", address };

      for (const { body } of [
        await api.order(await api.sale(), "ann", { address }),
        await bargainSteps(api).start(await api.sale(offerTerms()), "ann", { body: start }),
        await api.shopper("ann", "POST", `/v1/orders/${orderNo}/claim`, { address }),
      ])
        expect(body.errors).toEqual([{ field: `address.${field}`, message: "must not be blank" }]);
    },
  );

  test("is no title", async () => {
    const { body } = await api.admin("PATCH", `/campaigns/${await api.draft()}`, { title: "  " });

    expect(body.errors).toMatchObject([{ field: "title" }]);
  });
});

test("an address needs no city", async () => {
  const address = { recipient: "Ann", phone: "6123 4567", street: "1 Orchard Road" };
  const id = await api.sale({ rules: { requiresAddress: true } });

  expect((await done(api.order(id, "ann", { address }))).address).toEqual(address);
});

test("a file is read in the encoding of the campaign's region, which the preview names", async () => {
  const id = await api.draft({ currency: "TWD", timeZone: "Asia/Taipei" });
  const file = iconv.encode("name,price,stock\n鳳梨酥,350,5", "big5");

  const answer = await importSheet(api, id, "items?dryRun=true", file);

  expect(verdict(answer)).toBe("200");
  expect(answer.body).toMatchObject({ encoding: "big5", rows: [{ name: "鳳梨酥" }] });
});
