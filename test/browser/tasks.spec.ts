import { readFileSync } from "node:fs";
import { openAs, updates } from "./shop-steps.ts";
import {
  aPhoto,
  button,
  campaignIdOf,
  createOwner,
  field,
  fill,
  finishDialog,
  heading,
  link,
  markup,
  row,
} from "./support/console.ts";
import { expect, expectAccessible, laptop, phone, test } from "./support/fixtures.ts";

const card = (page, name) => page.getByRole("article", { name, exact: true });
const titles = (page) => page.getByRole("article").getByRole("heading");
const aTask = (key, terms) => ({ key, name: key, price: 2000, ...terms });

async function aBoard(site, items, terms) {
  const { id } = await site.admin("POST", "/campaigns", {
    kind: "tasks",
    title: "Deliveries",
    currency: "USD",
    timeZone: "UTC",
    items,
    ...terms,
  });
  await site.admin("POST", `/campaigns/${id}/publish`);
  return id;
}

test("a task goes from posting, through being sent back, to approval and earnings", async ({
  site,
  visitor,
}) => {
  const [desk, worker] = [await visitor(laptop), await visitor(phone)];
  await createOwner(desk, site);
  await link(desk, "New campaign").click();
  await desk.getByText("Task board", { exact: true }).click();
  await expect(desk.getByRole("checkbox", { name: /wait after repeated drops/ })).toBeChecked();
  await fill(desk, { Title: "Deliveries", "Time to accept (seconds)": 600, Drops: 2 });
  await expectAccessible(desk);
  await button(desk, "Create draft").click();
  await button(desk, "Publish").click();
  await button(desk, "Post a task").click();
  await fill(desk, {
    Title: "Deliver a cake",
    "Reward (USD)": "18.50",
    "Public details": markup,
    "Private details": "Door code 4417",
    "Minutes to do it": 30,
  });
  await expectAccessible(desk);
  await button(desk.getByRole("dialog"), "Post a task").dblclick();
  await expect(row(desk, "Deliver a cake")).toContainText("Open");

  await openAs(worker, site, "ann", "/");
  await worker.getByRole("link", { name: /Deliveries.*1 open task/ }).click();
  await expect(card(worker, "Deliver a cake")).toContainText(markup);
  await expect(worker.getByText("Door code")).toHaveCount(0);
  await expectAccessible(worker);
  await button(worker, "Grab").click();
  await expect(worker.getByText("Time left to accept")).toContainText(/00:(09|10):/);
  await expect(worker.getByText("Door code 4417")).toBeVisible();
  const items = `/campaigns/${campaignIdOf(desk)}/items`;
  const [{ key }] = (await site.admin("GET", items)).data;
  await site.admin("PATCH", `${items}/${key}`, { privateDetails: "Door code 9052" });
  await expect(worker.getByText("Door code 9052")).toBeVisible();
  await expect(worker.getByText("This task was changed")).toBeVisible();
  await button(worker, "Accept task").click();
  await expect(worker.getByText("Time left to submit")).toContainText(/00:(29|30):/);
  await button(worker, "Give back").click();
  await expect(worker.getByText("If you drop 2 within 1 day")).toBeVisible();
  await button(worker, "Keep task").click();

  await link(desk, "Deliver a cake").click();
  await expect(row(desk, "In progress")).toContainText(/ann.*web/);
  await expectAccessible(desk);
  await row(desk, "In progress").getByRole("link").first().click();
  await button(desk, "Extend").click();
  await finishDialog(desk, "Extend");
  await expect(worker.getByText("Time left to submit")).toContainText(/00:4\d:/);
  await desk.goBack();

  const photo = await aPhoto(worker, 2000, 1500);
  expect(photo.buffer.length).toBeGreaterThan(2 * 1024 * 1024);
  await worker.getByLabel("Note").fill("Left at the door");
  await field(worker, "Picture").setInputFiles(photo);
  await expect(button(worker, "Remove picture")).toBeVisible();
  await expectAccessible(worker);
  await button(worker, "Submit").click();
  await expect(heading(worker, "Waiting for review")).toBeVisible();
  await expect(worker.getByAltText("The submitted picture")).toHaveJSProperty("naturalWidth", 1600);

  await link(desk, "Review").click();
  await expect(desk.getByRole("article")).toContainText("Left at the door");
  await expect(desk.getByAltText("The submitted picture")).toHaveJSProperty("naturalWidth", 1600);
  await expectAccessible(desk);
  await button(desk, "Send back").click();
  await fill(desk, { Reason: "It must be signed for" });
  await finishDialog(desk, "Send back");
  await expect(updates(worker)).toContainText("Your work on “Deliver a cake” was sent back.");
  await expect(worker.getByText("Reason: It must be signed for")).toBeVisible();
  await worker.getByLabel("Note").fill("Signed for now");
  await button(worker, "Submit").click();

  await expect(desk.getByRole("article")).toContainText("Signed for now");
  await button(desk, "Approve").click();
  await expect(desk.getByText("Nothing is waiting for review.")).toBeVisible();
  await expect(heading(worker, "Approved")).toBeVisible();
  await expect(worker.getByText("Door code")).toHaveCount(0);
  await link(worker, "My tasks").click();
  await expect(worker.getByRole("region", { name: "Earnings" })).toContainText("$18.50");
  await expectAccessible(worker);

  await link(desk, "Tasks").click();
  const downloading = desk.waitForEvent("download");
  await link(desk, "Export earnings").click();
  expect(readFileSync(await (await downloading).path(), "utf8")).toMatch(/ann.*,18\.50,1850,USD/);
  expect((await site.admin("GET", `/campaigns/${campaignIdOf(desk)}/items`)).data).toHaveLength(1);
});

test("the hall follows the board, but moves nothing under a finger", async ({ site, visitor }) => {
  const id = await aBoard(site, [aTask("Cake"), aTask("Fridge", { tags: ["van"] }), aTask("Keys")]);
  const post = (key) => site.admin("POST", `/campaigns/${id}/items`, { items: [aTask(key)] });
  const take = (userId, item) => site.order(id, userId, { lines: [{ item, quantity: 1 }] });
  const page = await visitor(phone);
  await openAs(page, site, "ann", `/campaigns/${id}`);
  await expect(card(page, "Fridge")).toContainText("Needs: van");
  await button(page, "van").click();
  await expect(titles(page)).toHaveText(["Fridge"]);
  await button(page, "All").click();

  await post("Flowers");
  await expect(titles(page)).toHaveText(["Flowers", "Keys", "Fridge", "Cake"]);

  const finger = await page.evaluate(() =>
    setInterval(() => dispatchEvent(new Event("touchmove")), 100),
  );
  const place = () => card(page, "Cake").evaluate((article) => article.closest("li").offsetTop);
  const before = await place();
  await take("bob", "Keys");
  await post("Parcel");
  await expect(card(page, "Keys")).toContainText("Gone");
  await expect(button(page, "Show 1 new task")).toBeVisible();
  expect(await place()).toBe(before);
  await expectAccessible(page);
  await page.evaluate((timer) => clearInterval(timer), finger);
  await expect(titles(page)).toHaveText(["Parcel", "Flowers", "Fridge", "Cake"]);

  // With the hall's reads left unanswered, only the 410 can remove the card.
  await page.route("**/v1/campaigns/*/items?*", () => {});
  await take("cat", "Parcel");
  await button(card(page, "Parcel"), "Grab").click();
  await expect(page.getByRole("alert")).toContainText("Someone else was quicker");
  await expect(titles(page)).toHaveText(["Flowers", "Fridge", "Cake"]);
});

test("a lower level waits out the head start, and a higher one does not", async ({
  site,
  visitor,
}) => {
  const rules = { mode: "priority", headStart: [{ minLevel: 2, seconds: 3600 }] };
  const id = await aBoard(site, [aTask("Cake"), aTask("Keys")], { rules });
  const page = await visitor(laptop);
  await openAs(page, site, "ann", `/campaigns/${id}`);
  await expect(card(page, "Cake")).toContainText(/Your turn in 00:59:/);
  await expect(button(card(page, "Cake"), "Grab")).toBeDisabled();

  await page.goto(`${site.url}/campaigns/${id}#token=${site.tokenFor("bob", { level: 2 })}`);
  await button(card(page, "Cake"), "Grab").click();
  await expect(heading(page, "Waiting for you to accept")).toBeVisible();
  await page.goBack();
  await button(card(page, "Keys"), "Grab").click();
  await expect(page.getByText("Finish a task before you take another.")).toBeVisible();
});

test("a changed bid wins at its own price, and the dispatcher can release the task", async ({
  site,
  visitor,
}) => {
  const id = await aBoard(site, [aTask("Tap")], { rules: { mode: "bidding" } });
  const [desk, worker] = [await visitor(laptop), await visitor(phone)];
  async function bid(amount, action) {
    await field(worker, "Your price (USD)").fill(amount);
    await button(worker, action).click();
  }
  const path = `/campaigns/${id}/items/Tap`;
  const key = { "idempotency-key": "first" };
  await site.call(site.tokenFor("bob"), "POST", `/v1${path}/bids`, { amount: 1500 }, key);

  await openAs(worker, site, "ann", `/campaigns/${id}`);
  await bid("20.01", "Bid");
  await expect(worker.getByText("Enter an amount of at most $20.00.")).toBeVisible();
  await bid("17", "Bid");
  await bid("14.5", "Change bid");
  await expect(worker.getByText("Your bid: $14.50")).toBeVisible();
  await worker.reload();
  await expect(worker.getByText("Your bid: $14.50")).toBeVisible();
  await site.admin("PATCH", path, { price: 1400 });
  await expect(worker.getByText("Your bid of $14.50 is over the reward")).toBeVisible();
  await expectAccessible(worker);
  await site.admin("PATCH", path, { price: 2000 });

  await createOwner(desk, site);
  await desk.goto(`${site.url}/console/campaigns/${id}/tasks?task=Tap`);
  await expect(desk.getByText("Bidders so far: 2.")).toBeVisible();
  await site.admin("PATCH", path, { biddingEndsAt: new Date(Date.now() + 2000).toISOString() });
  await expect(updates(worker)).toContainText("“Tap” is yours if you accept it in time.");
  await link(worker, "View task").click();
  await expect(worker.getByText("$14.50")).toBeVisible();
  await expect(row(desk.getByRole("region", { name: "Bids" }), "$")).toHaveText([/ann/, /bob/]);
  const loser = await visitor(phone);
  await openAs(loser, site, "bob", `/campaigns/${id}`);
  await expect(loser.getByRole("region", { name: "My bids" })).toContainText(
    /Tap.*\$15.00.*still stands/,
  );

  await row(desk, "To be accepted").getByRole("link").first().click();
  await button(desk, "Release").click();
  await fill(desk, { Reason: "The customer asked for Friday" });
  await finishDialog(desk, "Release");
  await expect(desk.getByText("Released a task from its holder")).toBeVisible();
  await expectAccessible(desk);
  await expect(heading(worker, "Taken back")).toBeVisible();
  await expect(updates(worker)).toContainText("The dispatcher took back “Tap”.");
  await expect(worker.getByText("Reason: The customer asked for Friday")).toBeVisible();

  await site.admin("POST", `/campaigns/${id}/items`, { items: [aTask("Sink")] });
  await site.admin("POST", `/campaigns/${id}/close`);
  await desk.goto(`${site.url}/console/campaigns/${id}/tasks`);
  await expect(row(desk, "Sink")).toContainText(/Board closed.*1 of 1 not taken/);
});

test("a dispatcher imports tasks, and edits, extends, assigns and withdraws one", async ({
  site,
  visitor,
}) => {
  const id = await aBoard(site, [], { rules: { mode: "bidding" } });
  const desk = await visitor(laptop);
  await createOwner(desk, site);
  await desk.goto(`${site.url}/console/campaigns/${id}/tasks`);
  await button(desk, "Import tasks").click();
  const buffer = Buffer.from("key,title,reward,deadline\ntap,Fix a tap,20,2099-05-01 09:00\n");
  await desk.locator("[type=file]").setInputFiles({ name: "a.csv", mimeType: "text/csv", buffer });
  await expect(row(desk, "Fix a tap")).toContainText("May 1, 2099");
  await finishDialog(desk, "Import");

  await link(desk, "Fix a tap").click();
  await button(desk, "Edit task").click();
  await fill(desk, { Places: 2, Tags: "plumber, van" });
  await finishDialog(desk, "Save");
  await button(desk, "Extend bidding").click();
  await fill(desk, { "Bidding ends": "2099-04-01T09:00" });
  await finishDialog(desk, "Extend bidding");
  await expect(desk.getByText("Apr 1, 2099")).toBeVisible();
  await button(desk, "Assign").click();
  await field(desk.getByRole("dialog"), "Worker").fill("bob");
  await button(desk.getByRole("dialog"), "Assign").click();
  await expect(field(desk, "Worker")).toHaveAccessibleDescription(/confirm below/);
  await expect(desk.getByText("Nobody is known as: bob")).toBeVisible();
  await desk.getByText("It is a user id from my own system").click();
  await finishDialog(desk, "Assign");
  await expect(row(desk, "bob")).toContainText(/Assignment.*To be accepted/);
  await expect(desk.getByText("1 of 2 free")).toBeVisible();
  await button(desk, "Withdraw").click();
  await finishDialog(desk, "Withdraw");
  await expect(row(desk, "bob")).toContainText("Released");

  await desk.goto(`${site.url}/console/campaigns/${id}/tasks`);
  await button(desk, "Post a task").click();
  await fill(desk, { Title: "Fix a tap", "Reward (USD)": 20, Key: "tap" });
  await button(desk.getByRole("dialog"), "Post a task").click();
  await expect(desk.getByRole("dialog")).toContainText("A withdrawn task has this key");
  await desk.keyboard.press("Escape");

  await link(desk, "Ledger").click();
  await expect(row(desk, "Released by a dispatcher").first()).toBeVisible();
});

test("stale work is signed on every page, until it is extended or released", async ({
  site,
  visitor,
}) => {
  const id = await aBoard(site, [aTask("Tap"), aTask("Door")], { rules: { staleSeconds: 1 } });
  for (const [worker, item] of Object.entries({ ann: "Tap", bob: "Door" })) {
    const { no } = await site.order(id, worker, { lines: [{ item, quantity: 1 }] });
    await site.call(site.tokenFor(worker), "POST", `/v1/orders/${no}/accept`, {});
  }
  await expect.poll(async () => (await site.admin("GET", "/stale-work")).data[0]?.stale).toBe(2);
  const desk = await visitor(laptop);
  await createOwner(desk, site);

  await link(desk, "Deliveries (2)").click();
  await expect(row(desk, "Tap")).toContainText("ann");
  await expectAccessible(desk);
  await button(row(desk, "Tap"), "Extend").click();
  await finishDialog(desk, "Extend");
  await expect(link(desk, "Deliveries (1)")).toBeVisible();
  await desk.reload();
  await button(row(desk, "Door"), "Release").click();
  await finishDialog(desk, "Release");

  await expect(desk.getByText("Stale work")).toHaveCount(0);
});

test("the demo has a board for each mode, and replaces a task that is taken", async ({
  launch,
  visitor,
}) => {
  const site = await launch("demo");
  const page = await visitor(phone);
  await openAs(page, site, "ann", "/");
  for (const mode of ["Lowest bid wins", "Head start by level", "First come"])
    await expect(page.getByText(mode, { exact: true })).toBeVisible();

  await page.getByRole("link", { name: /City deliveries.*6 open tasks/ }).click();
  await button(page.getByRole("article", { name: /Deliver flowers/ }), "Grab").click();
  await page.getByRole("link", { name: /City deliveries/ }).click();

  await expect(page.getByRole("article", { name: /Deliver flowers/ })).toHaveCount(0);
  await expect(titles(page)).toHaveCount(6);
});
