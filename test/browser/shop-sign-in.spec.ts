import { randomBytes } from "node:crypto";
import { once } from "node:events";
import { createServer } from "node:http";
import { json } from "node:stream/consumers";
import { button, heading, openAs, openCheckout, ordersOf } from "./shop-steps.ts";
import { createOwner } from "./support/console.ts";
import { test as base, expect, expectAccessible, laptop, phone } from "./support/fixtures.ts";

const test = base.extend({
  /** `mockServer(handler)` serves on loopback for as long as the test, and gives its address. */
  // biome-ignore lint/correctness/noEmptyPattern: Playwright reads a fixture's needs from it.
  mockServer: async ({}, use) => {
    const server = createServer();
    await once(server.listen(0, "127.0.0.1"), "listening");
    await use((handler) => `http://127.0.0.1:${server.on("request", handler).address().port}`);
    server.close().closeAllConnections();
  },
});

test("a token in the fragment signs in, and leaves the address bar and the history", async ({
  site,
  visitor,
}) => {
  const page = await visitor(phone);
  await page.goto(`${site.url}/account?from=app#token=${site.tokenFor("ann", { name: "Ann" })}`);
  await expect(heading(page, "Ann")).toBeVisible();
  await expect(page).toHaveURL(`${site.url}/account?from=app`);
  await expectAccessible(page);

  await page.goto(`${site.url}/account?from=app#token=${site.tokenFor("bob", { name: "Bob" })}`);
  await expect(heading(page, "Bob")).toBeVisible();
  await expect(page).toHaveURL(`${site.url}/account?from=app`);
  const history = await page.evaluate(() => navigation.entries().map(({ url }) => url));
  expect(history.join()).not.toContain("token");

  await button(page, "Sign out").click();
  await page.reload();
  await expect(heading(page, "You are not signed in")).toBeVisible();
});

test("401 goes through the host's login page, and back to the same checkout", async ({
  launch,
  mockServer,
  visitor,
}) => {
  const asked = [];
  const host = mockServer((request, response) => {
    const query = new URL(request.url, host).searchParams;
    asked.push(Object.fromEntries(query));
    const location = `${query.get("return_to")}#token=${site.tokenFor("ann")}`;
    response.writeHead(302, { location }).end();
  });
  const site = await launch("serve", ["--login-url", `${host}/login?app=shop`]);
  const id = await site.sale({ perUserLimit: 5 });
  const page = await visitor(phone);
  // The look for notices would find the token out before the order does.
  await page.route("**/v1/orders?limit=1", () => {});
  await page.goto(`${site.url}/campaigns/${id}#token=${site.tokenFor("ann")}-spoilt`);
  await page.getByRole("button", { name: /One more/ }).click();
  await button(page, "Buy now").click();
  await page.getByLabel("Note to the shop").fill("Gift wrap");

  await button(page, "Place order").click();
  await expect(page.getByText("Your session has ended.")).toBeVisible();
  await expectAccessible(page);
  await page.getByRole("link", { name: "Sign in with your Rushgate account" }).click();
  await button(page, "Place order").click();

  await expect(heading(page, "Awaiting payment")).toBeVisible();
  expect(asked).toEqual([{ app: "shop", return_to: `${site.url}/campaigns/${id}/checkout` }]);
  expect(await ordersOf(site, id)).toMatchObject([{ note: "Gift wrap", lines: [{ quantity: 2 }] }]);
});

test("sign-in returns only to this site", async ({ launch, visitor }) => {
  const site = await launch("serve", ["--login-url", "http://127.0.0.1/login"]);
  const page = await visitor(phone);
  for (const [asked, path] of [
    ["//shop.invalid", "/"],
    ["/\\shop.invalid", "/"],
    ["/.//shop.invalid", "/"],
    ["https://shop.invalid/", "/"],
    ["/orders#token=another", "/orders"],
  ]) {
    await page.goto(`${site.url}/sign-in?return=${encodeURIComponent(asked)}`);
    const href = await page.getByRole("link", { name: /Sign in with/ }).getAttribute("href");
    expect(new URL(href).searchParams.get("return_to")).toBe(site.url + path);
  }
});

test("a code sent by text message signs in", async ({ launch, mockServer, visitor }) => {
  const messages = [];
  const webhook = mockServer(async (request, response) => {
    messages.push((await json(request)).data);
    response.end();
  });
  const secret = `whsec_${randomBytes(24).toString("base64")}`;
  const flags = ["--sms-provider", "webhook", "--sms-url", webhook, "--sms-secret", secret];
  const site = await launch("serve", [...flags, "--sms-daily-budget", "1"]);
  const page = await visitor(phone, { expected: /status of 503/ });
  await page.goto(`${site.url}/account`);
  await button(page, "Sign in").click();

  await page.getByLabel("Mobile number").fill("12");
  await button(page, "Send code").click();
  await expect(page.getByText("We cannot send a code there.")).toBeVisible();
  await page.getByLabel("Mobile number").fill("138 0013 8000");
  await page.keyboard.press("Enter");
  await expect(page.getByLabel("Six-digit code")).toBeFocused();
  await expect(page.getByRole("button", { name: /Send again in \d+ seconds/ })).toBeDisabled();
  await page.getByLabel("Six-digit code").fill("0");
  await button(page, "Sign in").click();
  await expect(page.getByText("That code is wrong")).toBeVisible();
  await expectAccessible(page);

  // A phone may reload the page while its owner reads the message. The code must still be usable.
  await page.reload();
  await expect(page.getByLabel("Mobile number")).toHaveValue("138 0013 8000");
  await expect(page.getByRole("button", { name: /Send again in \d+ seconds/ })).toBeDisabled();
  await page.getByLabel("Six-digit code").fill(messages[0].code);
  await button(page, "Sign in").click();

  await expect(heading(page, "+8613800138000")).toBeVisible();
  expect(messages).toHaveLength(1);

  const authorization = `Bearer ${await page.evaluate(() => localStorage["rushgate:token"])}`;
  const readOrders = () => fetch(`${site.url}/v1/orders`, { headers: { authorization } });
  const refusal = { status: 503, headers: { "retry-after": "60" } };
  await page.route("**/v1/sign-out", (route) => route.fulfill(refusal), { times: 1 });
  await button(page, "Sign out").click();
  await expect(page.getByRole("alert")).toContainText("could not be reached to end your session");
  await expectAccessible(page);
  await button(page, "End the session").dblclick();
  await expect.poll(async () => (await readOrders()).status).toBe(401);

  await page.goto(`${site.url}/sign-in`);
  await page.route("**/v1/sign-in/codes", (route) => route.fulfill({ status: 503 }), { times: 1 });
  await page.getByLabel("Mobile number").fill("13700137000");
  await button(page, "Send code").click();
  await expect(page.getByLabel("Six-digit code")).toBeVisible();
  await page.getByLabel("Mobile number").fill("13900139000");
  await button(page, "Send code").click();
  await expect(page.getByText("The shop cannot send more text messages")).toBeVisible();

  const owner = await visitor({ ...laptop, extraHTTPHeaders: { "x-forwarded-for": "192.0.2.7" } });
  await createOwner(owner, site);
  await expect(owner.getByRole("alert")).toContainText(/SMS budget is used up.*by 127\.0\.0\.1/);
  await expectAccessible(owner);
});

test("the demo lets a guest buy", async ({ launch, visitor }) => {
  const site = await launch("demo");
  const page = await visitor(phone);
  await page.goto(site.url);
  await expect(page).toHaveTitle("Rushgate Demo");
  await page.getByRole("link", { name: /Phone drop/ }).click();
  await expect(page.getByAltText("Phone drop, picture 1 of 2")).toHaveJSProperty(
    "naturalWidth",
    960,
  );
  await button(page, "Show picture 2").click();
  await expect(page.getByAltText("Phone drop, picture 2 of 2")).toBeInViewport({ ratio: 0.9 });
  await page.getByRole("radio", { name: /Gold/ }).check();
  await expectAccessible(page);

  await button(page, "Buy now").click();
  await button(page, "Continue as a guest").click();
  await button(page, "Place order").click();

  await expect(heading(page, "Awaiting payment")).toBeVisible();
  await expect(page.getByText("Gold, 1 TB")).toBeVisible();
});

test("a real shop has no guests, and says so when it has no way to sign in", async ({
  site,
  visitor,
}) => {
  const page = await visitor(phone);
  await page.goto(`${site.url}/orders`);

  await expect(heading(page, "Sign-in is not available here")).toBeVisible();
  await expect(page.getByRole("button", { name: /guest/ })).toHaveCount(0);
  await expectAccessible(page);
});

test("signing out forgets what was typed, and other people's orders stay hidden", async ({
  site,
  visitor,
}) => {
  const id = await site.sale();
  const { no } = await site.order(id, "ann");
  const page = await visitor(phone);
  await openCheckout(page, site, id);
  await page.getByLabel("Note to the shop").fill("Private");
  await page.goto(`${site.url}/account`);
  await button(page, "Sign out").click();

  await openCheckout(page, site, id, "bob");
  await expect(page.getByLabel("Note to the shop")).toHaveValue("");
  await openAs(page, site, "bob", `/orders/${no}`);
  await expect(heading(page, "Page not found")).toBeVisible();
});

test("a bad link keeps the session, and one for another person says so", async ({
  site,
  visitor,
}) => {
  const page = await visitor(phone);
  const follow = (token) => page.goto(`${site.url}/account#token=${token}`);
  await follow(site.tokenFor("ann", { name: "Ann" }));
  await expect(heading(page, "Ann")).toBeVisible();

  await page.goto(`${site.url}/orders#token=${site.tokenFor("bob")}-spoilt`);
  await expect(page.getByRole("alert")).toContainText("still signed in as before");
  await expect(heading(page, "No orders yet")).toBeVisible();
  await expect(page).toHaveURL(`${site.url}/orders`);
  await expectAccessible(page);

  await follow(site.tokenFor("ann", { name: "Annie" }));
  await expect(heading(page, "Annie")).toBeVisible();
  await expect(page.getByRole("alert")).toHaveCount(0);

  await follow(site.tokenFor("bob", { name: "Bob" }));
  await expect(page.getByRole("alert")).toContainText("now signed in as Bob");
  await button(page, "Got it").click();
  await expect(page.getByRole("alert")).toHaveCount(0);
});
