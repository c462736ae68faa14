import {
  button,
  confirm,
  fillAddress,
  heading,
  inSeconds,
  openAs,
  ordersOf,
} from "./shop-steps.ts";
import { createOwner, finishDialog } from "./support/console.ts";
import { expect, expectAccessible, laptop, phone, test } from "./support/fixtures.ts";

const cost = (page) => page.locator("dl.cost > div");
const rows = (...texts) =>
  texts.map((text) => new RegExp(`^${text.replace(/ (?=\S+$)/, "\\s*")}$`));
const option = (page, group, name) =>
  page.getByRole("radiogroup", { name: group }).getByRole("radio", { name });
const addCodes = (site, id, codes) => site.admin("POST", `/campaigns/${id}/promo-codes`, { codes });

async function tryCode(page, code) {
  await page.getByLabel("Code", { exact: true }).fill(code);
  await page.keyboard.press("Enter");
}

/** Three products, each in four colours and six sizes. No size 45 is left, and no red 41. One is hidden. */
function shoes() {
  const products = ["Runner", "Walker", "Hiker"].map((name) => ({
    key: name,
    name,
    perUserLimit: 2,
  }));
  const items = products.flatMap(({ key: product }) =>
    ["Red", "Blue", "Black", "White"].flatMap((Colour) =>
      ["40", "41", "42", "43", "44", "45"].map((Size) => ({
        key: `${product}-${Colour}-${Size}`,
        name: `${product} ${Colour} ${Size}`,
        price: 10_000,
        stock: Size === "45" || Colour + Size === "Red41" ? 0 : 5,
        product,
        hidden: product === "Hiker",
        options: { Colour, Size },
      })),
    ),
  );
  return { products, items };
}

test("a presale link leads through variants, a quote and paying to a partial refund", async ({
  launch,
  visitor,
}) => {
  const site = await launch("demo");
  const id = await site.sale({
    ...shoes(),
    currency: "USD",
    perUserLimit: null,
    unlisted: true,
    requiresCode: true,
    rules: { shopperRefunds: true },
    fees: [{ key: "service", name: "Service fee", perUnit: 500 }],
    tax: { name: "VAT", ratePpm: 100_000, included: false },
    shipping: {
      price: 1000,
      regions: [
        { names: ["Alaska"], price: 3000 },
        { names: ["Hawaii"], excluded: true },
      ],
    },
  });
  await addCodes(site, id, [{ code: "FAN20", amountOff: 2000, unlocks: true, maxUses: 1 }]);
  const page = await visitor(phone);
  await page.goto(`${site.url}/campaigns/${id}?code=fan%2020`);

  await expect(page.getByText("$105.00")).toHaveCount(3);
  await expect(option(page, "Runner · Size", "45")).toBeDisabled();
  await option(page, "Runner · Colour", "Red").check();
  await expect(option(page, "Runner · Size", "41 (not available)")).toBeVisible();
  await option(page, "Runner · Size", "40").check();
  await option(page, "Runner · Size", "42").check();
  await button(page, "Add another option").click();
  await option(page, "Runner · Colour", "Blue").check();
  await option(page, "Runner · Size", "41").check();
  await expect(button(page, "One more: Runner Blue 41")).toBeDisabled();
  await expectAccessible(page);

  await button(page, "Get ready").click();
  await button(page, "Continue as a guest").click();
  await expect(page.getByText("Code FAN20 applied.")).toBeVisible();
  await page.getByRole("link", { name: "Change" }).click();
  await expect(option(page, "Hiker · Size", "45")).toBeDisabled();
  expect(await page.evaluate(() => document.body.scrollHeight)).toBeLessThan(2200);
  await button(page, "Buy now").click();
  await expect(heading(page, "Checkout")).toBeVisible();
  await page.reload();
  await fillAddress(page);
  await button(page, "Place order").click();
  await expect(page.getByLabel("State")).toBeFocused();
  await page.getByLabel("State").fill("hawaii");
  await expect(page.getByText("The shop does not deliver to hawaii.")).toBeVisible();
  const quoted = page.waitForResponse(
    (answer) => answer.url().endsWith("/quotes") && answer.request().postData().includes("Alaska"),
  );
  await page.getByLabel("State").fill("Alaska");
  expect(await (await quoted).json()).toMatchObject({ amount: 24_200 });
  await expect(page.getByText("The price has changed")).toHaveCount(0);
  await site.admin("PATCH", `/campaigns/${id}`, {
    fees: [{ key: "service", name: "Service fee", perUnit: 1000 }],
  });
  await expect(page.getByText("The total was $242.00, and is now $253.00.")).toBeVisible();
  const charges = [
    ...["Subtotal .200.00", "Code FAN20 -.20.00", "Service fee .20.00"],
    ...["Shipping .30.00", "VAT .23.00"],
  ];
  await expect(cost(page)).toHaveText(rows(...charges, "Total .253.00"));
  await expectAccessible(page);
  await button(page, "Place order").click();

  await expect(heading(page, "Awaiting payment")).toBeVisible();
  const [{ no }] = await ordersOf(site, id);
  await site.admin("POST", `/orders/${no}/adjust`, {
    reference: "a",
    name: "Loyalty",
    amount: -1000,
  });
  await expect(cost(page)).toHaveText(rows(...charges, "Loyalty -.10.00", "Total .243.00"));
  await button(page, "Pay with play money").click();
  await button(page, "Pay").click();
  await expect(heading(page, "Confirmed")).toBeVisible();

  const operator = await visitor(laptop);
  await createOwner(operator, site);
  await operator.goto(`${site.url}/console/orders/${no}`);
  await button(operator, "Refund").click();
  const dialog = operator.getByRole("dialog");
  await dialog.getByText("Some units").click();
  await dialog.getByLabel("Runner Red 42").fill("1");
  await expect(dialog.getByRole("status")).toContainText("$105.00");
  await finishDialog(operator, "Refund");
  await expect(cost(page).last()).toHaveText(/Total refunded\s*\$105.00/);
  await button(page, "Get a refund").click();
  await expect(page.getByRole("alert")).toContainText("a refund of $138.00");
  await site.admin("POST", `/orders/${no}/fulfil`, { trackingNumber: "1Z9", carrier: "UPS" });
  await expect(page.getByText("UPS")).toBeVisible();
  await expectAccessible(page);
  await page.getByRole("link", { name: "Phone drop" }).click();
  await expect(page.getByText("This code has been used up.")).toBeVisible();
});

test("a code shows a hidden tier, and each ticket has its price type and its refund", async ({
  site,
  visitor,
}) => {
  const seats = [1, 2].map((number) => ({ id: `A${number}`, section: "Box", row: "A", number }));
  const priceTypes = [{ key: "child", name: "Child", price: 4000 }];
  const id = await site.sale({
    kind: "ticketing",
    currency: "USD",
    perUserLimit: 4,
    rules: { startsAt: "2099-03-01T11:30:00Z", shopperRefunds: true },
    fees: [{ key: "booking", name: "Booking fee", ratePpm: 100_000 }],
    items: [
      { key: "floor", name: "Floor", price: 5000, stock: 10, priceTypes },
      { key: "box", name: "Box", price: 10_000, seats, priceTypes, hidden: true },
    ],
  });
  await addCodes(site, id, [
    { code: "BOX", unlocks: true, ppmOff: 500_000, items: ["box"] },
    { code: "SOON", ppmOff: 1, startsAt: inSeconds(3600) },
  ]);
  const page = await visitor(phone);
  await openAs(page, site, "ann", "/");
  await page.getByRole("link", { name: /From\s*\$55.00\s*Fees included/ }).click();
  await page.getByRole("button", { name: "Have a code?" }).click();
  await tryCode(page, "nope");
  await expect(page.getByText("There is no such code.")).toBeVisible();
  await tryCode(page, "soon");
  await expect(page.getByText("This code cannot be used yet.")).toBeVisible();
  await tryCode(page, "box");

  await page.getByRole("radio", { name: "Seat list" }).check();
  await page.getByRole("checkbox", { name: "Seat 1 $110.00" }).check();
  await page.getByRole("checkbox", { name: "Seat 2 $110.00" }).check();
  await page.getByLabel("Price for Box, row A, seat 2").selectOption("Child · $44.00");
  await button(page, "One more: Floor · Child").click();
  await expectAccessible(page);
  await button(page, "Buy now").click();
  await expect(cost(page)).toHaveText(
    rows("Subtotal .180.00", "Code BOX -.70.00", "Booking fee .11.00", "Total .121.00"),
  );
  await button(page, "Place order").click();
  await expect(heading(page, "Awaiting payment")).toBeVisible();
  await confirm(site, (await ordersOf(site, id))[0]);

  const tickets = page.getByRole("region", { name: "Your tickets" }).getByRole("listitem");
  await expect(tickets).toContainText([/seat 1\s*Box\s*Valid/, "Box · Child", "Floor · Child"]);
  await page.getByRole("checkbox", { name: /seat 2/ }).check();
  await button(page, "Refund 1 ticket").click();
  await expect(page.getByRole("alert")).toContainText("a refund of $22.00");
  await button(page, "Yes, refund").click();
  await expect(cost(page).last()).toHaveText(/Total refunded\s*\$22.00/);

  for (let guess = 0; guess < 9; guess++) {
    await page.request.post(`${site.url}/v1/campaigns/${id}/promo-codes/check`, {
      headers: { authorization: `Bearer ${site.tokenFor("ann")}` },
      data: { promoCode: `wrong${guess}` },
    });
  }
  await page.goto(`${site.url}/campaigns/${id}?code=another`);
  await expect(page.getByText(/Too many codes were tried.*in 1\d minutes/)).toBeVisible();
  await expect(page).toHaveURL(`${site.url}/campaigns/${id}`);
});

test("the page and its waiting room turn over from one round to the next", async ({
  site,
  visitor,
}) => {
  const round = (opens, closes, release = { a: 1 }) => ({
    opensAt: inSeconds(opens),
    closesAt: inSeconds(closes),
    release,
  });
  const id = await site.sale({
    waitingRoom: { admitPerSecond: 50, passSeconds: 3600 },
    items: [
      { key: "a", name: "Black", price: 100, stock: 10 },
      { key: "gold", name: "Gold", price: 100, stock: 1, hidden: true },
    ],
    rounds: [round(-60, 600), round(1200, 2400), round(2400, 3000, { a: 1, gold: 1 })],
  });
  await addCodes(site, id, [{ code: "GOLD", unlocks: true, items: ["gold"] }]);
  const page = await visitor(phone);
  const strip = page.getByRole("list", { name: "Rounds" }).getByRole("listitem");
  const room = page.getByRole("region", { name: "Waiting room" });
  await openAs(page, site, "ann", `/campaigns/${id}`);
  await expect(strip).toContainText(["On now", "Next", "Later"]);
  await expect(page.getByText(/Next round in\s*00:[12]/)).toBeVisible();
  await expectAccessible(page);

  await button(page, "Join the line").click();
  await expect(room).toContainText("It is your turn");
  await site.advance({ seconds: 600 }, page);
  await expect(strip).toContainText(["Ended", "Next", "Later"]);
  await button(page, "Join the line").click();
  await expect(room).toContainText("Places are drawn at the opening");
  await site.advance({ seconds: 600 }, page);
  await expect(strip).toContainText(["Ended", "On now", "Next"]);
  await expect(room).toContainText("It is your turn");
  await expect(page.getByText("2 left")).toHaveCount(2);
  await button(page, "Buy now").click();
  await button(page, "Place order").click();
  await expect(heading(page, "Awaiting payment")).toBeVisible();

  await site.advance({ seconds: 900 });
  await openAs(page, site, "bob", `/campaigns/${id}?code=gold`);
  await expect(page.getByRole("radio", { name: /Gold.*More in a later round/ })).toBeEnabled();
  await button(page, "Join for the next round").click();
  await expect(room).toContainText("You are in for the next round");
});
