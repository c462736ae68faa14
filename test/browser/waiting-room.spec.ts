import { startProvider } from "../support/mock-servers.ts";
import {
  button,
  confirm,
  fillAddress,
  heading,
  inSeconds,
  openAs,
  openCheckout,
  ordersOf,
} from "./shop-steps.ts";
import { expect, expectAccessible, laptop, phone, test } from "./support/fixtures.ts";

const challenge = { when: "always" };
const waitingRoom = { admitPerSecond: 5 };
const room = (page) => page.getByRole("region", { name: "Waiting room" });

test("a shopper joins early, keeps the place through a reload, and buys in their turn", async ({
  site,
  visitor,
}) => {
  const id = await site.sale({ opensAt: inSeconds(3600), waitingRoom, challenge });
  const page = await visitor(phone);
  const challenged = [];
  page.on("request", (request) => {
    if (request.url().endsWith("/challenges")) challenged.push(request.postDataJSON().action);
  });
  await openAs(page, site, "ann", `/campaigns/${id}`);
  await expect(button(page, "Join the line")).toBeVisible();
  await button(page, "Join the line").click();
  await expect(room(page)).toContainText("You are in the waiting room");

  await page.reload();
  await expect(room(page)).toContainText("Places are drawn at the opening");
  await expectAccessible(page);
  await button(page, "Get ready").click();
  await site.admin("PATCH", `/campaigns/${id}`, { opensAt: inSeconds(0) });

  await expect(room(page)).toContainText("It is your turn");
  await expect(room(page).getByRole("timer")).toHaveText(/^00:0[12]:/);
  await page.setViewportSize({ width: 390, height: 400 });
  await page.evaluate(() => window.scrollTo(0, document.body.scrollHeight));
  await expect(room(page)).toBeInViewport({ ratio: 1 });
  await button(page, "Place order").click();
  await expect(heading(page, "Awaiting payment")).toBeVisible();
  expect(await ordersOf(site, id)).toMatchObject([{ userId: "ann", status: "held" }]);
  expect(challenged).toEqual(["join", "order"]);

  await page.goto(`${site.url}/campaigns/${id}`);
  await expect(button(page, "Join again")).toBeVisible();
});

test("someone who waits sees their place, and then that everything is gone", async ({
  site,
  visitor,
}) => {
  const id = await site.sale({ stock: 1, waitingRoom: { ...waitingRoom, passesPerUnit: 1 } });
  const [ann, bob] = [await visitor(laptop), await visitor(phone)];
  await openCheckout(ann, site, id, "ann");
  await expect(room(ann)).toContainText("It is your turn");
  await openCheckout(bob, site, id, "bob");
  await expect(room(bob)).toContainText(/Your place\s*1\s*Estimated wait/);

  await button(bob, "Place order").click();
  await button(bob, "Do not send it").click();
  await button(bob, "Place order").click();
  await expect(button(bob, "Do not send it")).toBeVisible();
  await site.admin("PATCH", `/campaigns/${id}/items/a`, { price: 500_000 });
  await expect(bob.getByText(/price has changed.*Your order has not been sent/)).toBeVisible();
  await expect(ann.getByText("The price has changed")).toBeVisible();
  await button(bob, "Place order").click();
  await expect(bob.getByText("This is sent as soon as it is your turn")).toBeVisible();
  await expectAccessible(bob);
  await button(ann, "Place order").click();
  await expect(heading(ann, "Awaiting payment")).toBeVisible();
  await confirm(site, (await ordersOf(site, id))[0]);

  await expect(room(bob)).toContainText("Everything is gone");
  await expect(button(bob, "Sold out")).toBeVisible();
});

test("what is corrected in the waiting room is what is sent", async ({ site, visitor }) => {
  const terms = { stock: 1, waitingRoom: { ...waitingRoom, passesPerUnit: 1 } };
  const ids = [
    await site.sale({ ...terms, rules: { requiresAddress: true } }),
    await site.sale({ ...terms, kind: "ticketing", rules: { namedTickets: true } }),
  ];
  const parcel = await visitor(phone);
  const ticket = await parcel.context().newPage();
  const isWaiting = (page) => expect(page.getByText("This is sent as soon as")).toBeVisible();
  for (const id of ids)
    await site.call(site.tokenFor("bob"), "POST", `/v1/campaigns/${id}/queue`, {});
  await openCheckout(parcel, site, ids[0]);
  await fillAddress(parcel, "1 Old Street");
  await button(parcel, "Place order").click();
  await isWaiting(parcel);
  await parcel.getByLabel("Street address").fill("2 New Street");

  await ticket.goto(`${site.url}/campaigns/${ids[1]}`);
  await ticket.getByRole("button", { name: /One more/ }).click();
  await button(ticket, "Buy now").click();
  await ticket.getByLabel("Full name").fill("Ann Lea");
  await ticket.getByLabel("ID or passport").fill("E22222222");
  await button(ticket, "Place order").click();
  await isWaiting(ticket);
  await ticket.getByLabel("Full name").fill("Ann Lee");
  await ticket.reload();
  await isWaiting(ticket);
  for (const id of ids) await site.admin("PATCH", `/campaigns/${id}/items/a`, { stock: 5 });

  await expect(heading(parcel, "Awaiting payment")).toBeVisible();
  await expect(heading(ticket, "Awaiting payment")).toBeVisible();
  expect(await ordersOf(site, ids[0])).toMatchObject([{ address: { street: "2 New Street" } }]);
  expect(await ordersOf(site, ids[1])).toMatchObject([{ places: [{ name: "Ann Lee" }] }]);
});

test("a bid and a bargain's address are sent as corrected in the waiting room", async ({
  site,
  visitor,
}) => {
  const terms = { currency: "USD", waitingRoom };
  const board = await site.sale({
    ...terms,
    kind: "tasks",
    rules: { mode: "bidding" },
    items: [{ key: "a", name: "Tap", price: 2000 }],
  });
  const offer = await site.sale({
    ...terms,
    kind: "bargain",
    rules: { requiresAddress: true },
    items: [{ key: "a", name: "Kettle", price: 9000, floorPrice: 3000, cuts: 3, stock: 5 }],
  });
  const [bidder, owner] = [await visitor(phone), await visitor(phone)];
  // Nobody gets a turn until the corrections are made.
  let openRooms = null;
  const corrected = new Promise((resolve) => {
    openRooms = resolve;
  });
  for (const page of [bidder, owner])
    await page.route("**/queue", (route) => corrected.then(() => route.continue()));

  await openAs(bidder, site, "ann", `/campaigns/${board}`);
  await bidder.getByLabel("Your price").fill("1");
  await button(bidder, "Bid").click();
  await bidder.getByLabel("Your price").fill("17");
  await openAs(owner, site, "bob", `/campaigns/${offer}`);
  await fillAddress(owner, "1 Old Street");
  await button(owner, "Start a bargain").click();
  await owner.getByLabel("Street address").fill("2 New Street");
  const started = owner.waitForResponse(
    (answer) => answer.url().endsWith("/bargains") && answer.status() === 201,
  );
  openRooms();

  await expect(bidder.getByText("Your bid: $17.00")).toBeVisible();
  expect((await started).request().postDataJSON().address.street).toBe("2 New Street");
});

test("a presale says who can take part", async ({ site, visitor }) => {
  const id = await site.sale({
    waitingRoom,
    eligibility: { tags: ["fan"], until: inSeconds(3600) },
  });
  const page = await visitor({ ...phone, locale: "zh-CN" });
  await openAs(page, site, "ann", `/campaigns/${id}`);

  await expect(page.getByText(/起对所有人开放。\s*您的账号不在其中/)).toBeVisible();
  await expect(button(page, "加入排队")).toBeHidden();

  // While the page cannot tell who is looking, it offers a place, and the server refuses.
  await page.route("**/v1/me", () => {});
  await page.reload();
  await button(page, "加入排队").click();
  await expect(page.getByText("您的账号目前不符合参与条件")).toBeVisible();

  await page.unroute("**/v1/me");
  await page.reload();
  await expect(page.getByText(/您的账号不在其中/)).toBeVisible();
  await site.admin("PATCH", `/campaigns/${id}`, {
    eligibility: { tags: ["fan"], until: inSeconds(0) },
  });
  await expect(button(page, "加入排队")).toBeVisible();
});

/** In the place of GeeTest's script: a widget that is closed the first time, and solved the second. */
function installWidget() {
  let shown = 0;
  window.initGeetest4 = ({ captchaId }, then) => {
    const on = {};
    const listen = (name) => (listener) => Object.assign(on, { [name]: listener });
    then({
      onReady: listen("ready"),
      onSuccess: listen("success"),
      onError: listen("error"),
      onClose: listen("close"),
      showCaptcha: () => (++shown === 1 ? on.close() : on.success()),
      getValidate: () => ({
        lot_number: `lot-of-${captchaId}`,
        captcha_output: "output",
        pass_token: "token",
        gen_time: `${Math.floor(Date.now() / 1000)}`,
      }),
      destroy() {},
    });
    on.ready();
  };
}

test("GeeTest's widget is allowed only where it is set up, and loaded only when asked for", async ({
  site: plainSite,
  siteWith,
  browser,
}) => {
  const [site, geetest] = await siteWith(async () => {
    const provider = await startProvider();
    provider.reply = () => [200, { result: "success" }];
    const settings = { geetestId: "shop", geetestKey: "key", geetestUrl: provider.url };
    return Object.assign(provider, { settings });
  });
  const policyAt = async (url) => (await fetch(url)).headers.get("content-security-policy");
  expect(await policyAt(plainSite.url)).not.toMatch(/geetest|unsafe/);
  expect(await policyAt(`${site.url}/console`)).not.toMatch(/geetest|unsafe/);

  // A visitor may ask no other host for anything. Here every such request is answered by the test.
  const page = await browser.newPage(phone);
  const outside = [];
  await page.route(
    ({ hostname }) => hostname !== "127.0.0.1",
    (route) => {
      outside.push(route.request().url());
      return route.fulfill({ contentType: "text/javascript", body: `(${installWidget})()` });
    },
  );
  await openCheckout(page, site, await site.sale({ challenge }));
  expect(outside).toEqual([]);

  await button(page, "Place order").click();
  await expect(page.getByText("The security check was not completed")).toBeVisible();
  await button(page, "Place order").click();

  await expect(heading(page, "Awaiting payment")).toBeVisible();
  expect(outside).toEqual(["https://static.geetest.com/v4/gt4.js"]);
  expect(geetest.requests).toMatchObject([{ body: expect.stringContaining("lot-of-shop") }]);
  await page.close();
});
