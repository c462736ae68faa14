import {
  button,
  confirm,
  heading,
  openAs,
  openCheckout,
  orderCalls,
  ordersOf,
  recordOrders,
} from "./shop-steps.ts";
import { expect, expectAccessible, phone, test } from "./support/fixtures.ts";

const pending = { status: 202, headers: { "retry-after": "1" }, json: { status: "pending" } };

/** The order reaches the server, but the page is told that it is still in line. */
async function keepInLine(route) {
  await route.fetch();
  await route.fulfill(pending);
}

/** Keeps the page on the counts that it has now, as when a rival is a moment quicker. */
async function freezeStock(page, site, id) {
  const json = await (await page.request.get(`${site.url}/v1/campaigns/${id}`)).json();
  await page.route(`**/v1/campaigns/${id}`, (route) => route.fulfill({ json }));
  await page.routeWebSocket("**/v1/live", () => {});
}

test("hammering the button sends one request", async ({ site, visitor }) => {
  const id = await site.sale({ perUserLimit: null });
  const page = await visitor(phone);
  const sent = recordOrders(page);
  let answer = () => {};
  const mayAnswer = new Promise((resolve) => {
    answer = resolve;
  });
  await page.route(orderCalls, (route) => mayAnswer.then(() => route.continue()));
  await openCheckout(page, site, id);

  await button(page, "Place order").evaluate((element) => {
    for (let taps = 0; taps < 10; taps++) element.click();
  });
  await button(page, "Placing order…").click({ force: true, clickCount: 10 });
  answer();

  await expect(heading(page, "Awaiting payment")).toBeVisible();
  expect(sent).toHaveLength(1);
  expect(await ordersOf(site, id)).toHaveLength(1);
});

test("202 shows the line, and resolves by itself after a reload", async ({ site, visitor }) => {
  const id = await site.sale({ stock: 1 });
  const page = await visitor(phone);
  const sent = recordOrders(page);
  let isInLine = true;
  await page.route(orderCalls, (route) => (isInLine ? route.fulfill(pending) : route.continue()));
  await openCheckout(page, site, id);

  await button(page, "Place order").click();
  await expect(page.getByText("You are in line.")).toBeVisible();
  await page.reload();
  await expect(button(page, "In line…")).toBeDisabled();
  await expect(page.getByLabel("Note to the shop")).toBeDisabled();
  await expectAccessible(page);
  isInLine = false;

  await expect(heading(page, "Awaiting payment")).toBeVisible();
  expect(new Set(sent.map((request) => request.headers()["idempotency-key"])).size).toBe(1);
});

test("an answer lost on the way is fetched again, though the stock looks gone", async ({
  site,
  visitor,
}) => {
  const id = await site.sale({ stock: 1 });
  const page = await visitor(phone, { expected: /status of 503/ });
  await page.route(
    orderCalls,
    async (route) => {
      await route.fetch();
      await route.fulfill({ status: 503, headers: { "retry-after": "11" }, body: "No upstream" });
    },
    { times: 1 },
  );
  await page.clock.install();
  await openCheckout(page, site, id);

  await button(page, "Place order").click();
  await expect(page.getByText("We do not know yet whether your order went through.")).toBeVisible();
  await page.clock.fastForward(11_000);
  await button(page, "Check my order").click();

  await expect(heading(page, "Awaiting payment")).toBeVisible();
  expect(await ordersOf(site, id)).toHaveLength(1);
});

test("a changed order whose first version went through leads to my orders", async ({
  site,
  visitor,
}) => {
  const id = await site.sale({ perUserLimit: null });
  const page = await visitor(phone);
  await openCheckout(page, site, id);
  const otherTab = await page.context().newPage();
  await otherTab.route(orderCalls, keepInLine);
  await openCheckout(otherTab, site, id);
  await button(otherTab, "Place order").click();
  await expect(otherTab.getByText("You are in line.")).toBeVisible();
  await otherTab.unrouteAll({ behavior: "ignoreErrors" });
  await otherTab.close();

  await page.getByLabel("Note to the shop").fill("Second thoughts");
  await button(page, "Place order").click();

  await expect(page.getByText("Your earlier order went through")).toBeVisible();
  await expect(page.getByRole("link", { name: /Awaiting payment/ })).toHaveCount(1);
});

for (const { code, isPaid, notice, label } of [
  {
    code: "all_held",
    isPaid: false,
    notice: /Held in unpaid orders.*may come back/,
    label: "Waiting for stock",
  },
  { code: "sold_out", isPaid: true, notice: "Sold out: Black, 256 GB.", label: "Sold out" },
]) {
  test(`410 ${code} updates the page`, async ({ site, visitor }) => {
    const id = await site.sale({ stock: 1 });
    const page = await visitor(phone);
    await freezeStock(page, site, id);
    await openCheckout(page, site, id);
    const rival = await site.order(id, "bob");
    if (isPaid) await confirm(site, rival);

    const answer = page.waitForResponse(orderCalls);
    await button(page, "Place order").click();

    expect(await (await answer).json()).toMatchObject({ status: 410, code });
    await expect(button(page, label)).toBeDisabled();
    await expect(page.getByText(notice)).toBeVisible();
    await expectAccessible(page);
  });
}

test("429 cools the button down for as long as the server asks", async ({ site, visitor }) => {
  const id = await site.sale();
  const page = await visitor(phone);
  const sent = recordOrders(page);
  const json = { status: 429, code: "rate_limited", detail: "Too many requests." };
  // A short wait is sat out and retried without a tap. A long one is left to the shopper.
  const waits = ["1", "60"];
  await page.route(
    orderCalls,
    (route) => route.fulfill({ status: 429, headers: { "retry-after": waits.shift() }, json }),
    { times: 2 },
  );
  await page.clock.install();
  await openCheckout(page, site, id);

  await button(page, "Place order").click();
  await expect(page.getByText("Too many tries.")).toBeVisible();
  await page.getByRole("button", { name: /^Wait \d\d s$/ }).click({ force: true, clickCount: 3 });
  expect(sent).toHaveLength(2);

  await page.clock.fastForward(60_000);
  await button(page, "Place order").click();
  await expect(heading(page, "Awaiting payment")).toBeVisible();
});

/** Places an order that does not reach the server, and leaves the page saying so. */
async function failToOrder(page, site, id) {
  const failure = { status: 503, headers: { "retry-after": "11" }, body: "No upstream" };
  await page.route(orderCalls, (route) => route.fulfill(failure), { times: 1 });
  await openCheckout(page, site, id);
  await page.getByLabel("Note to the shop").fill("Private");
  await button(page, "Place order").click();
  await expect(page.getByText("We cannot reach the shop.")).toBeVisible();
}

test("an order that was seen to fail is sent again only by a tap", async ({ site, visitor }) => {
  const id = await site.sale();
  const page = await visitor(phone, { expected: /status of 503/ });
  await failToOrder(page, site, id);

  await page.getByRole("link", { name: "Change" }).click();
  await expect(heading(page, "Phone drop")).toBeVisible();
  await expect(button(page, "Check my order")).toBeEnabled();
  const otherTab = await page.context().newPage();
  await openAs(otherTab, site, "ann", `/campaigns/${id}/checkout`);
  await expect(otherTab.getByText("We do not know yet whether")).toBeVisible();
  expect(await ordersOf(site, id)).toEqual([]);

  await button(otherTab, "Check my order").click();
  await expect(heading(otherTab, "Awaiting payment")).toBeVisible();
});

test("an order in flight at a reload resolves by itself", async ({ site, visitor }) => {
  const id = await site.sale();
  const page = await visitor(phone);
  const held = [];
  await page.route(orderCalls, (route) => (held.push(route) > 1 ? route.continue() : undefined));
  await openCheckout(page, site, id);
  await button(page, "Place order").click();
  await expect.poll(() => held.length).toBe(1);

  await page.reload();

  await expect(heading(page, "Awaiting payment")).toBeVisible();
});

test("signing out forgets an unanswered order", async ({ site, visitor }) => {
  const page = await visitor(phone, { expected: /status of 503/ });
  const stored = () => page.evaluate(() => JSON.stringify([localStorage, sessionStorage]));
  await failToOrder(page, site, await site.sale());
  await page.goto(`${site.url}/account`);
  expect(await stored()).toContain("Private");

  await button(page, "Sign out").click();

  await expect(heading(page, "You are not signed in")).toBeVisible();
  expect(await stored()).not.toContain("Private");
});

test("a changed price orders nothing, and the new total is shown", async ({ site, visitor }) => {
  const id = await site.sale();
  const page = await visitor(phone);
  await freezeStock(page, site, id);
  await openCheckout(page, site, id);
  await site.admin("PATCH", `/campaigns/${id}/items/a`, { price: 450_000 });

  await button(page, "Place order").click();
  await expect(page.getByText("The price has changed")).not.toContainText("3,999");
  await page.unroute(`**/v1/campaigns/${id}`);
  await expect(page.getByText(/The price has changed.*now \D+4,500/)).toBeVisible();
  await button(page, "中文").click();
  await expect(page.getByText(/价格已变动.*4,500/)).toBeVisible();
  expect(await ordersOf(site, id)).toEqual([]);

  await button(page, "English").click();
  await button(page, "Place order").click();
  await expect(heading(page, "Awaiting payment")).toBeVisible();
  expect(await ordersOf(site, id)).toMatchObject([{ amount: 450_000 }]);
});
