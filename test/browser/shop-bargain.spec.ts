import { readFileSync } from "node:fs";
import { gzipSync } from "node:zlib";
import { anAddress } from "../support/shorthand.ts";
import { button, fillAddress, heading, openAs, ordersOf, updates } from "./shop-steps.ts";
import { expect, expectAccessible, laptop, phone, test } from "./support/fixtures.ts";

async function anOffer(site, rules) {
  const { id } = await site.admin("POST", "/campaigns", {
    kind: "bargain",
    title: "Kettle week",
    currency: "USD",
    timeZone: "UTC",
    rules,
    items: [{ key: "a", name: "Kettle", price: 9000, floorPrice: 3000, cuts: 3, stock: 5 }],
  });
  await site.admin("POST", `/campaigns/${id}/publish`);
  return id;
}

function help(site, bargainId, userId, name) {
  const [token, headers] = [site.tokenFor(userId, { name }), { "idempotency-key": "help" }];
  return site.call(token, "POST", `/v1/bargains/${bargainId}/helps`, {}, headers);
}

test("friends cut a bargain to its floor, and its owner pays", async ({ launch, visitor }) => {
  const site = await launch("demo");
  const id = await anOffer(site, { requiresAddress: true });
  const [owner, friend] = [await visitor(phone), await visitor(phone)];
  await openAs(owner, site, "ann", "/");
  await owner.getByRole("link", { name: /Bargain.*Kettle week/ }).click();
  await expect(owner.getByRole("radio", { name: /Down to \$30.00 with 3 helps/ })).toBeChecked();
  await button(owner, "Start a bargain").click();
  await expect(owner.getByLabel("Recipient")).toBeFocused();
  await fillAddress(owner);
  await expectAccessible(owner);
  await button(owner, "Start a bargain").click();
  await expect(owner.getByText("3 more helps reach $30.00")).toBeVisible();
  await expect(button(owner, "Help cut the price")).toHaveCount(0);

  await button(owner, "Make a poster").click();
  const saving = owner.waitForEvent("download");
  await owner.getByRole("link", { name: "Save the poster" }).click();
  expect(readFileSync(await (await saving).path(), "latin1")).toMatch(/^.PNG/);
  await expectAccessible(owner);

  const link = await owner.getByLabel("Link to this bargain").inputValue();
  const bargainId = link.split("/").at(-1);
  await friend.goto(link);
  await expect(friend).toHaveTitle(/Help me cut the price of Kettle/);
  await button(friend, "Help cut the price").click();
  await button(friend, "Continue as a guest").click();
  await expect(friend.getByText(/You cut \$\d+\.\d\d/)).toBeVisible();
  await friend.reload();
  await expect(friend.getByText(/You cut \$\d+\.\d\d/)).toBeVisible();
  await expect(button(friend, "Help cut the price")).toHaveCount(0);

  const { name } = await help(site, bargainId, "bob", "Roberta");
  await expect(owner.getByText("1 more help reaches $30.00")).toBeVisible();
  await expect(friend.getByText(name, { exact: true })).toBeVisible();
  await expect(friend.getByText("Roberta")).toHaveCount(0);
  await expectAccessible(friend);

  const again = { item: "a", address: anAddress };
  const starts = `/v1/campaigns/${id}/bargains`;
  const other = await site.call(site.tokenFor("ann"), "POST", starts, again, {
    "idempotency-key": "again",
  });
  await help(site, bargainId, "cat");
  await friend.goto(`${site.url}/bargains/${other.id}`);
  await expect(friend.getByText("this bargain needs no help")).toBeVisible();
  await expect(friend).toHaveTitle(/^Kettle(?! week)/);
  await expect(button(friend, "Help cut the price")).toHaveCount(0);
  await expect(updates(owner)).toContainText("“Kettle” has reached its lowest price");
  await expectAccessible(owner);
  await button(owner, "Pay $30.00").click();
  await button(owner, "Pay with play money").click();
  await button(owner, "Pay").click();
  await expect(heading(owner, "Confirmed")).toBeVisible();
  expect(await ordersOf(site, id)).toMatchObject([
    { amount: 3000, status: "confirmed", address: { street: "1 Tea Street" } },
  ]);
  await owner.getByRole("link", { name: "View the bargain" }).click();
  await expect(owner.getByRole("link", { name: "View order · Confirmed" })).toBeVisible();
});

test("a reservation offers no payment until it is bought early", async ({ launch, visitor }) => {
  const site = await launch("demo");
  const id = await anOffer(site, { reserveStock: true, buyEarly: true });
  const page = await visitor(laptop);
  await openAs(page, site, "ann", `/campaigns/${id}`);
  await button(page, "Start a bargain").click();
  await expect(heading(page, "Your bargain")).toBeVisible();
  const { cut } = await help(site, page.url().split("/").at(-1), "bob");
  const price = `$${((9000 - cut) / 100).toFixed(2)}`;

  await page.getByRole("link", { name: "Orders" }).click();
  await page.getByRole("link", { name: /Reserved for your bargain/ }).click();
  await expect(heading(page, "Reserved for your bargain")).toBeVisible();
  await expect(button(page, "Pay with play money")).toHaveCount(0);
  await expectAccessible(page);

  await page.getByRole("link", { name: "View the bargain" }).click();
  await button(page, `Buy now for ${price}`).click();
  await button(page, "Yes, order it").click();
  await expect(button(page, "Pay with play money")).toBeVisible();
  expect(await ordersOf(site, id)).toMatchObject([{ amount: 9000 - cut }]);

  await page.getByRole("link", { name: "Kettle week" }).click();
  await expect(page.getByRole("link", { name: /1 of 3 helps.*Bought early/ })).toBeVisible();
  await expectAccessible(page);
});

test("a friend's first page loads under 150 KB of gzipped script", async ({ site, visitor }) => {
  const path = `/v1/campaigns/${await anOffer(site)}/bargains`;
  const headers = { "idempotency-key": "start" };
  const { id } = await site.call(site.tokenFor("ann"), "POST", path, { item: "a" }, headers);
  const page = await visitor({ ...phone, locale: "zh-CN" });
  const scripts = [];
  page.on("response", (response) => {
    if (response.headers()["content-type"]?.includes("javascript")) scripts.push(response.body());
  });

  await page.goto(`${site.url}/bargains/${id}`);
  await expect(button(page, "帮忙砍一刀")).toBeVisible();

  const bytes = (await Promise.all(scripts)).reduce((sum, body) => sum + gzipSync(body).length, 0);
  expect(bytes).toBeGreaterThan(0);
  expect(bytes).toBeLessThan(150_000);
});
