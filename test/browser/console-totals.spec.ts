import { readFileSync } from "node:fs";
import {
  button,
  campaignIdOf,
  createOwner,
  field,
  fill,
  finishDialog,
  link,
  markup,
  row,
} from "./support/console.ts";
import { expect, expectAccessible, laptop, test } from "./support/fixtures.ts";

const group = (scope, name) => scope.getByRole("group", { name, exact: true });
const tick = (scope, label) => scope.getByText(label, { exact: true }).click();

test("a sale is set up with variants, rounds, charges and codes, and edits lose none of it", async ({
  site,
  visitor,
}) => {
  const page = await visitor({
    ...laptop,
    timezoneId: "UTC",
    permissions: ["clipboard-read", "clipboard-write"],
  });
  const dialog = page.getByRole("dialog");
  await createOwner(page, site);
  await link(page, "New campaign").click();
  for (const name of ["a product with variants", "an option", "a round", "a fee"])
    await button(page, `Add ${name}`).click();
  await fill(group(page, "Option 1"), { "Option name": "Colour", Values: "Red, Blue" });
  await fill(group(page, "Option 2"), { "Option name": "Size", Values: "S，M" });
  for (const label of [
    "Blue / S",
    "Unlisted",
    "Only people with a code can order",
    "Charge for shipping",
    "Show or charge tax",
    "Added to prices",
  ])
    await tick(page, label);
  await fill(page, {
    Title: "Shirts",
    "Product name": "Shirt",
    "Product key": "shirt",
    "Limit of this product per person": 2,
    "Price of each new variant (USD)": "19.99",
    "Stock of each new variant": 10,
    "Price (USD): Blue / M": "21",
    "Round opens": "2099-01-01T10:00",
    "Round closes": "2099-01-01T11:00",
    "Units of every item": 11,
    "Open to everyone from": "2099-01-01T10:30",
    "Fee name": markup,
    "First unit (USD)": 5,
    "Free from (USD)": 50,
    "Tax name": "Sales tax",
    "Tax rate (%)": "8.875",
  });
  await button(page, "Add a region").click();
  await fill(group(page, "Region 1"), {
    "Provinces, states or countries": "Alaska, Hawaii",
    "First unit (USD)": 15,
  });
  await tick(page, "Never free");
  await button(page, "Create draft").click();
  await expect(group(page, "Fee 1")).toContainText("Give this fee an amount or a rate above 0.");
  await expect(group(page, "Round 1")).toContainText(
    /would release more of "shirt-.*" than its stock/,
  );
  await expectAccessible(page);
  await fill(page, { "Units of every item": 4, "Per unit (USD)": "0.5", "Rate (%)": "2.5" });
  await button(page, "Create draft").click();
  await link(page, "Items").click();
  const id = campaignIdOf(page);
  const terms = {
    unlisted: true,
    requiresCode: true,
    requiresCodeUntil: "2099-01-01T10:30:00.000Z",
    products: [{ key: "shirt", name: "Shirt", perUserLimit: 2 }],
    rounds: [
      {
        opensAt: "2099-01-01T10:00:00.000Z",
        release: { "shirt-Red-S": 4, "shirt-Red-M": 4, "shirt-Blue-M": 4 },
      },
    ],
    fees: [{ name: markup, perUnit: 50, ratePpm: 25_000 }],
    shipping: {
      price: 500,
      freeFrom: 5000,
      regions: [{ names: ["Alaska", "Hawaii"], price: 1500, freeFrom: null }],
    },
    tax: { name: "Sales tax", ratePpm: 88_750, included: false },
  };
  expect(await site.admin("GET", `/campaigns/${id}`)).toMatchObject(terms);

  await site.admin("PATCH", `/campaigns/${id}/items/shirt-Red-S`, { metadata: { sku: 7 } });
  await button(row(page, "shirt-Red-S"), "Edit").click();
  await button(dialog, "Add a price type").click();
  await fill(dialog, { "Type name": "Member", "Type price (USD)": 15, "Its own tax rate (%)": 0 });
  await tick(dialog, "Hidden");
  await finishDialog(page, "Save");
  await button(page, "Edit product").click();
  await fill(group(dialog, "Option 1"), { "More values": "Green" });
  await fill(dialog, {
    "Price of each new variant (USD)": 25,
    "Stock of each new variant": 3,
    "Stock: Red / M": 2,
  });
  await button(dialog, "Save").click();
  await expect(dialog.getByRole("alert")).toContainText('release more of "shirt-Red-M"');
  await fill(dialog, { "Stock: Red / M": 12 });
  await finishDialog(page, "Save");

  await link(page, "Codes").click();
  await button(page, "Add codes").click();
  await fill(dialog, { Codes: "early bird\nEarlyBird", "Amount off (USD)": 5 });
  await button(dialog, "Add codes").click();
  await expect(dialog).toContainText("EarlyBird: This campaign already has this code.");
  await expectAccessible(page);
  await fill(dialog, { Codes: "early bird" });
  await finishDialog(page, "Add codes");
  await button(page, "Copy link").click();
  expect(await page.evaluate(() => navigator.clipboard.readText())).toBe(
    `${site.url}/campaigns/${id}?code=EARLYBIRD`,
  );
  await button(page, "Change limits").click();
  await fill(dialog, { "Uses of each code": 10, "Valid from": "2099-01-01T10:00" });
  await finishDialog(page, "Save");
  await expect(row(page, "EARLYBIRD")).toContainText(/\$5.00 off · Unlocks.*Not started.*0 \/ 10/);
  await button(page, "Stop").click();
  await finishDialog(page, "Stop");
  await expect(row(page, "EARLYBIRD")).toContainText("Ended");

  await button(page, "Import codes").click();
  await dialog.locator("[type=file]").setInputFiles({
    name: "codes.csv",
    mimeType: "text/csv",
    buffer: Buffer.from("code,amountOff\nFRIEND,2.50\n"),
  });
  await expect(row(dialog, "FRIEND")).toContainText("$2.50");
  await finishDialog(page, "Import");
  await button(page, "Generate codes").click();
  await tick(dialog, "A percentage");
  await fill(dialog, {
    "Number of codes": 3,
    "Lot name": "Press",
    Prefix: "p-",
    "Percent off": 10,
  });
  await finishDialog(page, "Generate codes");
  const download = page.waitForEvent("download");
  await link(row(page, "Press"), "Download").click();
  const codes = readFileSync(await (await download).path(), "utf8").match(/P-\w+/g);
  expect(codes).toHaveLength(3);
  await button(row(page, "Press"), "Stop").click();
  await finishDialog(page, "Stop");
  await page.getByRole("searchbox").fill(codes[0].toLowerCase());
  await page.keyboard.press("Enter");
  await expect(row(page, codes[0])).toContainText(/10% off.*Its lot is stopped.*0 \/ 1/);

  await button(page, "Copy").click();
  await expect(field(page, "Tax rate (%)")).toHaveValue("8.875");
  await field(page, "Each further unit (USD)").first().fill("1");
  await button(page, "Save").click();
  await expect(button(page, "Publish")).toBeVisible();
  expect(await site.admin("GET", `/campaigns/${campaignIdOf(page)}`)).toMatchObject({
    ...terms,
    shipping: { ...terms.shipping, perExtraUnit: 100 },
    items: [
      {
        name: "Shirt Red / S",
        product: "shirt",
        options: { Colour: "Red", Size: "S" },
        priceTypes: [{ name: "Member", price: 1500 }],
        taxRatePpm: 0,
        hidden: true,
        metadata: { sku: 7 },
      },
      { key: "shirt-Red-M", price: 1999, total: 12 },
      { key: "shirt-Blue-M", price: 2100, total: 10 },
      { key: "shirt-Green-S", price: 2500, total: 3 },
      { key: "shirt-Green-M", price: 2500, total: 3 },
    ],
  });
  await link(page, "Action log").click();
  await expect(row(page, "Shipping:")).toContainText(
    "$5.00, $1.00 for each further unit, free from $50.00; Alaska, Hawaii: $15.00, Never free",
  );
  await expect(row(page, "Price types:")).toContainText("Member: $15.00");
});

test("orders are adjusted, readdressed and refunded once each, and keep their price types", async ({
  site,
  visitor,
}) => {
  const page = await visitor(laptop);
  const dialog = page.getByRole("dialog");
  await createOwner(page, site);
  const id = await site.sale({
    perUserLimit: null,
    fees: [{ key: "service", name: "Service", perUnit: 100 }],
    shipping: { price: 1200, regions: [{ names: ["西藏"], excluded: true }] },
    items: [
      {
        key: "a",
        name: "Mug",
        price: 10_000,
        stock: 5,
        priceTypes: [{ key: "member", name: "Member", price: 5000 }],
      },
    ],
  });
  await site.admin("POST", `/campaigns/${id}/promo-codes`, {
    codes: [{ code: "TEN", ppmOff: 100_000 }],
  });
  const { no } = await site.order(id, "buyer", {
    lines: [
      { item: "a", quantity: 1 },
      { item: "a", quantity: 2, priceType: "member" },
    ],
    address: { recipient: "Recipient", phone: "555 0100", region: "上海", street: "1 Road" },
    promoCode: "ten",
    metadata: { cart: markup },
  });
  async function pressTwice(name) {
    await button(dialog, name).dblclick();
    await expect(dialog).toHaveCount(0);
  }
  async function refund(extent, values, shown) {
    await button(page, "Refund").click();
    await tick(dialog, extent);
    await fill(dialog, values);
    await expect(dialog.getByRole("status")).toContainText(shown);
    await pressTwice("Refund");
  }

  await page.goto(`${site.url}/console/orders/${no}`);
  await expect(page.getByText(`cart: ${markup}`)).toBeVisible();
  await button(page, "Adjust amount").click();
  await fill(dialog, { "Amount (CNY)": 196, Reason: "Coupon" });
  await button(dialog, "Adjust amount").click();
  await expect(dialog).toContainText("Enter CN¥195.00 at most.");
  await expectAccessible(page);
  await fill(dialog, { "Amount (CNY)": "18.30" });
  await pressTwice("Adjust amount");
  await expect(page.getByRole("region", { name: "Items" }).locator("tbody tr")).toHaveText([
    /Mug.*100.00/,
    /Mug · Member.*100.00/,
    /Subtotal.*200.00/,
    /Discount: TEN-CN¥20.00/,
    /Service.*3.00/,
    /Shipping.*12.00/,
    /Adjustment: Coupon-CN¥18.30/,
    /Total.*176.70/,
  ]);

  await button(page, "Correct address").click();
  await fill(dialog, { "Province or state": "西藏自治区" });
  await button(dialog, "Save").click();
  await expect(dialog).toContainText("This campaign does not ship there.");
  await fill(dialog, { "Province or state": "北京" });
  await finishDialog(page, "Save");
  await button(page, "Confirm payment").click();
  await fill(dialog, { "Payment reference": "payment" });
  await finishDialog(page, "Confirm payment");
  await button(page, "Fulfil").click();
  await fill(dialog, { Carrier: "SF Express" });
  await finishDialog(page, "Fulfil");

  await refund("Some units", { "Mug · Member": 1 }, "CN¥41.40");
  await expect(row(page, "Refunded an order")).toContainText("Mug · Member × 1");
  await refund("All that is left", {}, /CN¥123.30.*CN¥12.00 of shipping is kept/);
  await expect(row(page, "Refunded an order")).toHaveCount(2);
  await button(page, "Refund").click();
  await fill(dialog, { "Amount (CNY)": 12 });
  await pressTwice("Refund");
  await expect(button(page, "Refund")).toHaveCount(0);
  const { data: refunds } = await site.admin("GET", `/refunds?orderNo=${no}`);
  expect(refunds.map(({ amount }) => amount)).toEqual([1200, 12_330, 4140]);
  expect(await site.admin("GET", `/orders/${no}`)).toMatchObject({
    refunded: 17_670,
    carrier: "SF Express",
    address: { region: "北京" },
  });

  const night = await site.sale({
    kind: "ticketing",
    timeZone: "UTC",
    perUserLimit: null,
    rules: { startsAt: "2099-01-02T20:00:00Z" },
    rounds: [
      { opensAt: "2020-01-01T10:00:00Z", closesAt: "2099-01-01T10:00:00Z", release: { a: 5 } },
    ],
    items: [
      {
        key: "a",
        name: "Floor",
        price: 8000,
        stock: 5,
        priceTypes: [{ key: "child", name: "Child", price: 3000 }],
      },
    ],
  });
  const held = await site.order(night, "buyer", {
    lines: [
      { item: "a", quantity: 1 },
      { item: "a", quantity: 1, priceType: "child" },
    ],
  });
  const { tickets } = await site.admin("POST", `/orders/${held.no}/confirm`, {
    reference: "r",
    amount: 11_000,
  });
  await link(page, "Door").click();
  await field(page, "Ticket code").fill(tickets.find(({ priceType }) => priceType).code);
  await page.keyboard.press("Enter");
  await button(page, "Admit anyway").click();
  await expect(page.locator(".verdict")).toContainText(/Admitted.*Floor.*Child/);
  await page.goto(`${site.url}/console/orders/${held.no}`);
  await button(page, "Refund").click();
  await tick(dialog, "Some tickets");
  await dialog.getByText("Floor · Child").click();
  await expect(dialog.getByRole("status")).toContainText("CN¥30.00");
  await finishDialog(page, "Refund");
  await link(page, "Phone drop").click();
  await button(page, "Copy").click();
  await fill(dialog, { Starts: "2099-01-09T20:00" });
  await finishDialog(page, "Create draft");
  await expect(button(page, "Publish")).toBeVisible();
  expect(await site.admin("GET", `/campaigns/${campaignIdOf(page)}`)).toMatchObject({
    // The used ticket was written off, but the copy has its place again.
    rounds: [{ closesAt: "2099-01-08T10:00:00.000Z", release: { a: 5 } }],
    items: [{ priceTypes: [{ key: "child", price: 3000 }] }],
  });
});
