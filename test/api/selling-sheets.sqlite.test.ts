import { parse } from "csv-parse/sync";
import { stringify } from "csv-stringify/sync";
import { afterAll, describe, expect, test } from "vitest";
import { secrets } from "../support/api.ts";
import { startStack } from "../support/stack.ts";

const { api, stop } = await startStack();
afterAll(stop);

const manage = async (id, method, path, body) =>
  (await api.admin(method, `/campaigns/${id}${path}`, body)).body;
const sheet = async (id, name) =>
  parse(await manage(id, "GET", `/${name}.csv`), { bom: true, columns: true });

async function upload(id, what, file) {
  const rawBody = Array.isArray(file) ? stringify(file) : file;
  const path = `/v1/admin/campaigns/${id}/import/${what}`;
  return (await api.send("POST", path, { token: secrets.adminKey, rawBody })).body;
}

const vat = { name: "VAT", ratePpm: 100_000, included: false };
const address = { recipient: "Ann", phone: "13800138000", region: "浙江省", street: "1 Main St" };

describe("a sheet of items", () => {
  async function imported(rows, terms) {
    const id = await api.draft({ tax: vat, ...terms });
    const answer = await upload(id, "items", rows);
    const { items, products } = await manage(id, "GET", "");
    return { id, answer, products, items: items.slice(1) };
  }
  const withCell = (column, cell) =>
    imported([
      ["name", "price", "stock", column],
      ["Tee", 99, 5, cell],
    ]);

  test("makes a product whose variants can be bought", async () => {
    const { id, products, items } = await imported([
      ["商品名称", "规格", "价格", "库存", "税率", "隐藏", "票种", "元数据"],
      ["T恤", "颜色：红；尺码：42", 99, 5, "6%", "否", "会员：¥79.50", "erp=007"],
      ["T恤", "颜色：蓝；尺码：42", 99, 5, "", "是", "", '{"erp":8}'],
      ["杯子", "", 20, 5, 0, "", "", ""],
    ]);

    expect(products).toEqual([{ key: "T恤", name: "T恤" }]);
    expect(items).toMatchObject([
      {
        key: "T恤, 红, 42",
        product: "T恤",
        options: { 颜色: "红", 尺码: "42" },
        taxRatePpm: 60_000,
        priceTypes: [{ key: "会员", name: "会员", price: 7950 }],
        metadata: { erp: "007" },
      },
      { name: "T恤, 蓝, 42", hidden: true, metadata: { erp: 8 } },
      { key: "杯子", taxRatePpm: 0 },
    ]);
    expect(items[2]).not.toHaveProperty("product");
    await manage(id, "POST", "/publish");
    const lines = [{ item: "T恤, 红, 42", quantity: 1, priceType: "会员" }];
    expect((await api.order(id, "ann", { lines })).body).toMatchObject({ amount: 8427 });
  });

  test("names a product by its key or name, and leaves the campaign's own as it is", async () => {
    const cap = { key: "cap", name: "Cap", perUserLimit: 1 };
    const { products, items } = await imported(
      [
        ["SKU", "Product", "Name", "Options", "Price", "Stock"],
        ["1", "P1", "Tee", "Size:S", 1, 1],
        ["2", "P1", "Tee", "Size:M", 1, 1],
        ["3", "Sock", "Short sock", "Size:S", 1, 1],
        ["4", "cap", "Cap", "Size:S", 1, 1],
        ["5", "Cap", "Big cap", "Size:L", 1, 1],
      ],
      { products: [cap] },
    );

    expect(products).toEqual([cap, { key: "P1", name: "Tee" }, { key: "Sock", name: "Sock" }]);
    expect(items.map(({ product, name }) => `${product}: ${name}`)).toEqual([
      "P1: Tee, S",
      "P1: Tee, M",
      "Sock: Short sock",
      "cap: Cap, S",
      "cap: Big cap",
    ]);
  });

  test("may head its names with Product", async () => {
    const header = ["Product", "Price", "Stock"];
    const { products, items } = await imported([header, ["Mug", 1, 1], header, ["Cup", 1, 1]]);

    expect([products, items.map(({ name }) => name)]).toEqual([[], ["Mug", "Cup"]]);
  });

  test.each([
    ["options", "Colour:Red;Size:42;", { options: { Colour: "Red", Size: "42" } }],
    ["options", "Colour: Red, white, Shoe size: 4,5", { name: "Tee, Red, white, 4,5" }],
    ["options", "Colour=Red/Blue / Size=42", { options: { Colour: "Red/Blue", Size: "42" } }],
    ["options", "颜色:浅 蓝 尺码:42", { options: { 颜色: "浅 蓝", 尺码: "42" } }],
    ["options", "Day: Friday\nTime: 19:30", { options: { Day: "Friday", Time: "19:30" } }],
    ["priceTypes", "Box: 1,280.00, Child: 0", { priceTypes: [{ price: 128_000 }, { price: 0 }] }],
    ["metadata", "url: https://a.example/b?c=1", { metadata: { url: "https://a.example/b?c=1" } }],
    ["taxRate", "8.875", { taxRatePpm: 88_750 }],
    ["taxRate", "5,5 %", { taxRatePpm: 55_000 }],
    ["taxRate", "0.5％", { taxRatePpm: 5000 }],
    ["hidden", "TRUE", { hidden: true }],
  ])("reads %s %j", async (column, cell, item) => {
    expect((await withCell(column, cell)).items).toMatchObject([item]);
  });

  test.each([
    ["options", "Red;42", "Colour: Red; Size: 42"],
    ["options", "Colour:Red Size:42", "Colour: Red; Size: 42"],
    ["options", "Size:S;Size:M", "twice"],
    ["options", "a:1;b:2;c:3;d:4", "at most 3"],
    ["priceTypes", "Child: $5", "CNY"],
    ["metadata", '{"a":{"b":1}}', "texts, numbers or booleans"],
    ["metadata", '{"a":12345678901234567890}', "in quotes"],
    ["metadata", "{a:1}", "JSON"],
    ["taxRate", "0.13", "0.13% or 13%"],
    ["taxRate", "130%", "at most 100"],
    ["hidden", "maybe", "yes or no"],
  ])("refuses %s %j, and adds nothing", async (field, cell, cause) => {
    expect(await withCell(field, cell)).toMatchObject({
      answer: { errors: [{ row: 2, field, message: expect.stringContaining(cause) }] },
      products: [],
      items: [],
    });
  });

  test.each([
    ["product", ["p1", "Tee", "Colour:Red;Size:M"]],
    ["name", ["P1", "Ｔｅｅ.", "Colour:Red;Size:M"]],
    ["options", ["P1", "Tee", "Colour:red;Size:M"]],
  ])("refuses a second spelling under %s", async (field, cells) => {
    const { answer } = await imported([
      ["product", "name", "options", "price", "stock"],
      ["P1", "Tee", "Colour:Red;Size:S", 1, 1],
      [...cells, 1, 1],
    ]);

    expect(answer.errors).toMatchObject([
      { row: 3, field, message: expect.stringContaining("Spell both alike") },
    ]);
  });

  test("has the faults of its set-up named by row", async () => {
    const { answer, products } = await imported(
      [
        ["key", "name", "options", "price", "stock", "taxRate"],
        ["1", "Tee", "S", 1, 1, ""],
        ["2", "Tee", "Size:S", 1, 1, "6%"],
        ["3", "Tee", "Size:S", 1, 1, ""],
        ["4", "Tee", "Colour:Red", 1, 1, ""],
      ],
      { tax: null },
    );

    expect(answer.errors.map(({ row, field }) => `${row} ${field}`)).toEqual([
      "2 options",
      "3 taxRate",
      "4 options",
      "5 options",
    ]);
    expect(products).toEqual([]);
  });
});

describe("orders.csv", () => {
  const tee = {
    ...{ key: "a", name: "Tee", price: 10_000, stock: 9, product: "tee" },
    options: { Colour: "Red", Size: "42" },
    priceTypes: [{ key: "member", name: "Member", price: 8000 }],
  };

  test("has charges that add up, what was refunded of them, and takes a carrier back", async () => {
    const id = await api.sale({
      perUserLimit: null,
      rules: { requiresAddress: true },
      products: [{ key: "tee", name: "Tee" }],
      items: [tee],
      fees: [
        { key: "a", name: "Service", perUnit: 100 },
        { key: "b", name: "Packing", perUnit: 50 },
      ],
      shipping: { price: 1000 },
      tax: vat,
    });
    await manage(id, "POST", "/promo-codes", { codes: [{ code: "TEN", ppmOff: 100_000 }] });
    const member = { item: "a", quantity: 1, priceType: "member" };
    const lines = [{ item: "a", quantity: 1 }, member];
    const metadata = { cart: "c-1" };
    const { body: held } = await api.order(id, "ann", {
      lines,
      address,
      metadata,
      promoCode: "ten",
    });
    const { body: order } = await api.admin("POST", `/orders/${held.no}/adjust`, {
      reference: "points",
      name: "Points",
      amount: -50,
    });
    await api.confirm(order);

    const [paid] = await sheet(id, "orders");

    expect(paid).toMatchObject({
      ...{ subtotal: "180.00", discount: "-18.00", fees: "3.00", shipping: "10.00", tax: "17.50" },
      ...{ adjustments: "-0.50", adjustmentsMinor: "-50", total: "192.00", taxIncluded: "no" },
      ...{ code: "TEN", metadata: '{"cart":"c-1"}', totalRefunded: "0.00" },
      items: "Tee × 1; Tee (Member) × 1",
      priceTypes: "; member",
      options: "Colour: Red, Size: 42; Colour: Red, Size: 42",
    });

    await upload(id, "tracking", [
      Object.keys(paid),
      Object.values({ ...paid, trackingNumber: "SF1", carrier: "顺丰" }),
    ]);
    await api.refund(order, { lines: [member] });
    expect(await sheet(id, "orders")).toMatchObject([
      { carrier: "顺丰", items: "Tee × 1", priceTypes: "", totalRefunded: "80.63" },
    ]);

    // Shipping and its tax are kept, since the parcel went out.
    await api.refund(order);
    expect(await sheet(id, "orders")).toMatchObject([{ total: "192.00", totalRefunded: "181.00" }]);
  });

  test("marks tax that is in the prices", async () => {
    const id = await api.sale({ tax: { name: "VAT", ratePpm: 250_000 } });
    await api.order(id, "ann");

    expect(await sheet(id, "orders")).toMatchObject([
      { subtotal: "1.00", discount: "0.00", tax: "0.20", taxIncluded: "yes", total: "1.00" },
    ]);
  });
});

describe("a sheet of codes", () => {
  test("gives codes for one use each", async () => {
    const id = await api.sale();

    await upload(id, "promo-codes", "券码,立减金额\nab 12,0.30\n");

    expect((await api.order(id, "ann", { promoCode: "AB12" })).body.amount).toBe(70);
    expect((await api.order(id, "bob", { promoCode: "AB12" })).body.codeFault).toBe("used_up");
  });

  test("that was exported imports again with the same terms", async () => {
    const [first, second] = [await api.draft(), await api.draft()];
    const codes = [
      { code: "0012", amountOff: 128_050, items: ["a"] },
      { code: "1234567890123456", ppmOff: 5000, maxUses: 3, unlocks: true },
      { code: "=春天", ppmOff: 123_456, startsAt: "2030-01-01T00:00:00.000Z" },
      { code: "1-2", unlocks: true, maxUses: 1, endsAt: "2030-06-01T12:30:00.500Z" },
    ];
    await manage(first, "POST", "/promo-codes", { codes });

    await upload(second, "promo-codes", await manage(first, "GET", "/promo-codes.csv"));

    for (const { code } of codes) {
      const path = `/promo-codes?code=${encodeURIComponent(code)}`;
      const [[before], [after]] = [
        (await manage(first, "GET", path)).data,
        (await manage(second, "GET", path)).data,
      ];
      expect(after).toEqual({ ...before, lot: expect.any(Number) });
    }
  });

  test("with only codes is for a presale, and elsewhere is refused", async () => {
    const [presale, open] = [await api.sale({ requiresCode: true }), await api.sale()];

    await upload(presale, "promo-codes", "code\nFAN1");

    expect((await api.order(presale, "ann", { promoCode: "fan1" })).status).toBe(201);
    expect((await upload(open, "promo-codes", "code,折扣\nFAN1,8折")).errors).toMatchObject([
      { row: 2, message: expect.stringContaining("would do nothing") },
    ]);
  });

  test("has every bad row named, and adds nothing", async () => {
    const id = await api.draft();
    await upload(id, "promo-codes", "code,amountOff\nOLD,1");

    const { errors } = await upload(id, "promo-codes", [
      ["code", "amountOff", "percentOff", "items"],
      ["NEW", 1, "", ""],
      ["n e w", 1, "", ""],
      ["old", 1, "", ""],
      ["BOTH", 1, 10, ""],
      ["HALF", "", 0.5, ""],
      ["OTHER", 1, "", "a; b"],
    ]);

    expect(errors.map(({ row, field }) => `${row} ${field}`)).toEqual([
      ...["3 code", "4 code", "5 percentOff", "6 percentOff", "7 items"],
    ]);
    expect(await sheet(id, "promo-codes")).toMatchObject([{ code: "OLD", lotEnded: "no" }]);
  });

  test.each(["en", "zh-CN"])("has a template in %s that is read back whole", async (language) => {
    const id = await api.draft();
    const template = await manage(id, "GET", `/import/promo-codes/template?language=${language}`);

    expect(await upload(id, "promo-codes", template)).toMatchObject({
      imported: 1,
      ignoredHeaders: [],
    });
  });
});
