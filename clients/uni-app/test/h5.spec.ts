import { once } from "node:events";
import { createServer } from "node:http";
import { json } from "node:stream/consumers";
import { expect, phone } from "../../../test/browser/support/fixtures.ts";
import { historyOf, publishBoard, test } from "./fixtures.ts";

const button = (page, name) => page.getByRole("button", { name, exact: true });
const text = (page, words) => page.getByText(words, { exact: true }).filter({ visible: true });
const card = (page, name) => page.locator(".card", { has: text(page, name) });
const openTab = (page, name) => page.locator("uni-tabbar").getByText(name, { exact: true }).click();

const parcel = {
  key: "包裹 50%/a&b",
  name: "Parcel to <b>Pier 4</b>",
  description: "Two boxes, 12 kg.",
  privateDetails: "Door code 4471",
  price: 2550,
  workSeconds: 3600,
};
const grabAs = (site, board, userId, item) =>
  site.order(board, userId, { lines: [{ item, quantity: 1 }] });

/** Noise does not compress, so this is well over the server's 2 MiB. */
async function largePicture(page) {
  const url = await page.evaluate(() => {
    const canvas = Object.assign(document.createElement("canvas"), { width: 1100, height: 900 });
    const pixels = new ImageData(1100, 900);
    pixels.data.set(pixels.data.map(() => Math.random() * 256));
    canvas.getContext("2d").putImageData(pixels, 0, 0);
    return canvas.toDataURL();
  });
  return {
    name: "done.png",
    mimeType: "image/png",
    buffer: Buffer.from(url.split(",")[1], "base64"),
  };
}

test("a task is grabbed, accepted, submitted with a picture, sent back and approved", async ({
  h5,
  visitor,
}) => {
  const { site, origin } = await h5();
  const board = await publishBoard(site, [parcel]);
  const page = await visitor(phone);
  await page.goto(`${origin}/#token=${site.tokenFor("ann", { name: "Ann" })}`);
  await text(page, parcel.name).click();
  await expect(text(page, "Time after accepting")).toBeVisible();
  await button(page, "Grab").click();
  await expect(text(page, "Door code 4471")).toBeVisible();
  await expect(page.getByText(/Accept within 0[45]:\d\d/)).toBeVisible();
  const visited = await page.evaluate(() => navigation.entries().map(({ url }) => url));
  expect(visited.join()).not.toContain("token");

  const task = `/campaigns/${board}/items/${encodeURIComponent(parcel.key)}`;
  await site.admin("PATCH", task, { privateDetails: "Door code 9020" });
  await expect(text(page, "Door code 9020")).toBeVisible();

  await button(page, "Accept").click();
  await page.getByRole("textbox").fill("Left with the porter");
  const picture = await largePicture(page);
  expect(picture.buffer.length).toBeGreaterThan(2 * 1024 * 1024);
  const [chooser] = await Promise.all([
    page.waitForEvent("filechooser"),
    button(page, "Add a picture").click(),
  ]);
  await chooser.setFiles(picture);
  await expect(button(page, "Remove picture")).toBeVisible();
  await button(page, "Submit").click();
  await expect(text(page, "In review")).toBeVisible();
  const [{ no, work }] = await historyOf(site, board, parcel.key);
  expect(work).toMatchObject({ channel: "h5", submissions: [{ note: "Left with the porter" }] });
  expect((await fetch(`${site.url}/v1/pictures/${work.submissions[0].picture}`)).status).toBe(404);
  await expect(page.locator(".picture img")).toHaveJSProperty("naturalWidth", 1100);

  await site.admin("POST", `/orders/${no}/reject`, { reason: "It needs a signature" });
  await expect(text(page, "It needs a signature")).toBeVisible();
  await button(page, "Submit").click();
  await expect(text(page, "In review")).toBeVisible();
  await site.admin("POST", `/orders/${no}/approve`);
  await expect(text(page, "Approved")).toBeVisible();
  await expect(text(page, "Door code 9020")).toBeHidden();

  await page.goBack();
  await openTab(page, "My tasks");
  await expect(card(page, parcel.name)).toContainText("Approved");
  await openTab(page, "Me");
  await expect(card(page, "Earnings")).toContainText("¥25.50");
  await text(page, "中文").click();
  await page.reload();
  await expect(card(page, "收入")).toContainText("已通过 1 单");
});

test("a bid is changed, wins, and is given back", async ({ h5, visitor }) => {
  const { site, origin } = await h5();
  const tap = { key: "tap", name: "Mend a tap", price: 10_000 };
  const board = await publishBoard(site, [tap], { rules: { mode: "bidding" } });
  const rival = [site.tokenFor("bob"), "POST", `/v1/campaigns/${board}/items/tap/bids`];
  await site.call(...rival, { amount: 8500 }, { "idempotency-key": crypto.randomUUID() });
  const page = await visitor(phone);
  await page.goto(`${origin}/#token=${site.tokenFor("ann")}`);
  await button(page, "Bid").click();
  for (const [typed, label, answer] of [
    ["101", "Bid", "Enter an amount up to ¥100.00."],
    ["90", "Bid", "Your bid: ¥90.00"],
    ["80.5", "Change bid", "Your bid: ¥80.50"],
  ]) {
    await page.locator("input").fill(typed);
    await button(page, label).click();
    await expect(text(page, answer)).toBeVisible();
  }

  await site.admin("PATCH", `/campaigns/${board}/items/tap`, { price: 8000 });
  await expect(text(page, "The reward is now ¥80.00, so this bid cannot win.")).toBeVisible();
  await site.admin("PATCH", `/campaigns/${board}/items/tap`, { price: 10_000 });

  const biddingEndsAt = new Date(Date.now() + 3000).toISOString();
  await site.admin("PATCH", `/campaigns/${board}/items/tap`, { biddingEndsAt });
  await expect(text(page, "To accept")).toBeVisible();
  await expect(text(page, "¥80.50")).toBeVisible();

  await button(page, "Give back").click();
  await text(page, "Yes").click();
  await expect(text(page, "Given back")).toBeVisible();
  await expect
    .poll(async () => (await historyOf(site, board, "tap")).map(({ userId }) => userId).sort())
    .toEqual(["ann", "bob"]);
});

test("the hall pages, filters, changes board, and follows the server", async ({ h5, visitor }) => {
  const { site, origin } = await h5();
  await publishBoard(site, [parcel], { title: "Repairs" });
  const grabUntil = new Date(Date.now() + 7_200_000).toISOString();
  const items = Array.from({ length: 25 }, (_, index) => ({
    key: `t${index}`,
    name: `Run ${index}`,
    price: 1000 + index,
    tags: index % 12 === 0 ? ["van"] : [],
    grabUntil,
  }));
  const board = await publishBoard(site, items);
  const page = await visitor(phone);
  await page.goto(origin);
  await expect(page.locator(".card")).toHaveCount(20);
  await expect(card(page, "Run 24")).toContainText(/Closes in 1:5\d:\d\d/);

  await site.admin("POST", `/campaigns/${board}/items`, { items: [parcel] });
  await expect(text(page, parcel.name)).toBeVisible();
  await grabAs(site, board, "bob", "t23");
  await expect(text(page, "Run 23")).toBeHidden();
  await button(page, "Show more").scrollIntoViewIfNeeded();
  await expect(page.locator(".card")).toHaveCount(25);

  await page.getByRole("tab", { name: "van" }).click();
  await expect(page.locator(".card .heading")).toHaveText(["Run 24", "Run 12", "Run 0"]);
  await page.getByRole("tab", { name: "Repairs" }).click();
  await expect(page.locator(".card .heading")).toHaveText([parcel.name]);
});

test("a 410 removes the card, and waking catches up", async ({ h5, visitor }) => {
  const { site, origin } = await h5();
  const board = await publishBoard(site, [parcel]);
  const page = await visitor(phone);
  await page.goto(`${origin}/#token=${site.tokenFor("ann")}`);
  await expect(text(page, parcel.name)).toBeVisible();
  // With the hall's reads held up, only the refusal can take the card away.
  await page.route("**/items?*", () => {});
  await grabAs(site, board, "bob", parcel.key);
  await button(page, "Grab").click();
  await expect(text(page, "Someone else got there first.")).toBeVisible();
  await expect(text(page, parcel.name)).toBeHidden();
  await page.unrouteAll();

  const turn = (value) =>
    page.evaluate((value) => {
      Object.defineProperty(document, "visibilityState", { value, configurable: true });
      document.dispatchEvent(new Event("visibilitychange"));
    }, value);
  await turn("hidden");
  await site.admin("POST", `/campaigns/${board}/items`, {
    items: [{ ...parcel, key: "b", name: "Flowers" }],
  });
  await turn("visible");
  await expect(text(page, "Flowers")).toBeVisible();
  await site.admin("POST", `/campaigns/${board}/items/b/assign`, { userId: "ann" });
  await expect(text(page, "A task was assigned to you")).toBeVisible();
  await expect(text(page, "Flowers")).toBeHidden();
});

test("with storage forbidden, a guest can work, and the device id outlives a reload", async ({
  h5,
  visitor,
}) => {
  const { site, origin } = await h5("demo");
  const board = await publishBoard(site, [{ ...parcel, stock: 2 }], { title: "Errands" });
  const page = await visitor(phone);
  await page.addInitScript(() => {
    const get = () => {
      throw new DOMException("Access is denied.", "SecurityError");
    };
    for (const name of ["localStorage", "sessionStorage"])
      Object.defineProperty(window, name, { get, configurable: true });
  });
  for (let visit = 0; visit < 2; visit++) {
    await page.goto(origin);
    await page.getByRole("tab", { name: "Errands" }).click();
    await button(card(page, parcel.name), "Grab").click();
    await button(page, "Continue as a guest").click();
    await button(card(page, parcel.name), "Grab").click();
    await expect(text(page, "To accept")).toBeVisible();
  }

  const [first, second] = await historyOf(site, board, parcel.key);
  expect(first.userId).not.toBe(second.userId);
  expect(first.work.device).toMatch(/^[\w-]{20,}$/);
  expect(second.work.device).toBe(first.work.device);
});

test("a code by SMS signs in, a bad link changes nothing, and a good one takes over", async ({
  h5,
  visitor,
}) => {
  let code = "";
  const sms = createServer(async (request, response) => {
    code = (await json(request)).data.code;
    response.end();
  });
  await once(sms.listen(0, "127.0.0.1").unref(), "listening");
  const { site, origin } = await h5("serve", [
    "--sms-provider=webhook",
    `--sms-url=http://127.0.0.1:${sms.address().port}`,
    `--sms-secret=whsec_${btoa("thirty-two bytes for these tests")}`,
  ]);
  const page = await visitor(phone);
  await page.goto(`${origin}/pages/me`);
  await button(page, "Sign in").click();
  await page.getByRole("textbox").fill("+8613800138000");
  await button(page, "Send a code").click();
  await page.getByRole("textbox").nth(1).fill("wrong");
  await button(page, "Sign in").click();
  await expect(text(page, "That code is wrong or too old.")).toBeVisible();
  await page.getByRole("textbox").nth(1).fill(code);
  await button(page, "Sign in").click();
  await expect(text(page, "+8613800138000")).toBeVisible();
  sms.close();

  await page.goto(`${origin}/pages/me#token=${site.tokenFor("bob")}-spoilt`);
  await expect(text(page, "That sign-in link did not work.")).toBeVisible();
  await expect(text(page, "+8613800138000")).toBeVisible();
  await page.goto(`${origin}/pages/me#token=${site.tokenFor("bob", { name: "Bob" })}`);
  await expect(text(page, "Bob")).toBeVisible();

  await button(page, "Sign out").click();
  await text(page, "Yes").click();
  await expect(text(page, "You are not signed in.")).toBeVisible();
});
