import {
  aPhoto,
  button,
  campaignIdOf,
  choose,
  createAndPublishSale,
  createOwner,
  field,
  fill,
  finishDialog,
  heading,
  link,
  markup,
  row,
} from "./support/console.ts";
import { expect, expectAccessible, laptop, test } from "./support/fixtures.ts";

test("a campaign is created with pictures, and scheduled in its own zone", async ({
  site,
  visitor,
}) => {
  const page = await visitor({ ...laptop, timezoneId: "Asia/Tokyo" }, { expected: /ERR_FAILED/ });
  await createOwner(page, site);
  await link(page, "New campaign").click();
  await button(page, "Create draft").click();
  await expect(field(page, "Title")).toBeFocused();
  await fill(page, { Title: markup, "Item name": markup, "Price (USD)": "19.99", Stock: 5 });

  const choosers = page.locator("input[type=file]");
  const photo = await aPhoto(page, 2400, 1200);
  expect(photo.buffer.length).toBeGreaterThan(2 * 1024 * 1024);
  await choosers.first().setInputFiles({ ...photo, buffer: Buffer.from("not a picture") });
  await expect(page.getByText("That file is not a JPEG")).toBeVisible();
  await choosers.first().setInputFiles(photo);
  await expect(page.getByAltText("Picture 1")).toHaveJSProperty("naturalWidth", 1600);
  await choosers.last().setInputFiles(await aPhoto(page, 40, 40));
  await expect(page.getByAltText("Picture 1")).toHaveCount(2);

  await button(page, "Add an item").click();
  const second = page.getByRole("region", { name: "Item 2" });
  await fill(second, { "Item name": "Case", Key: "item-1", "Price (USD)": "1.005", Stock: 2 });
  await choose(page, "Time zone", "America/New_York");
  await fill(page, { Opens: "2099-03-08T02:30", Closes: "2099-11-01T01:30" });
  await page.getByText("The second time (UTC-05:00)").click();
  await button(page, "Create draft").click();
  await expect(field(page, "Opens")).toHaveAccessibleDescription(/skip this time/);
  await expect(field(second, "Price (USD)")).toHaveAccessibleDescription(/no more decimals/);
  await expectAccessible(page);
  await fill(second, { "Price (USD)": "1.1" });
  await fill(page, { Opens: "2099-03-08T01:30" });
  await button(page, "Create draft").click();
  await expect(field(second, "Key")).toHaveAccessibleDescription(/already has this key/);
  await fill(second, { Key: "case" });
  await page.route("**/admin/campaigns", (route) => route.fetch().then(() => route.abort()), {
    times: 1,
  });
  await button(page, "Create draft").click();

  await expect(heading(page, markup)).toBeVisible();
  expect((await site.admin("GET", "/campaigns")).data).toHaveLength(1);
  expect(await site.admin("GET", `/campaigns/${campaignIdOf(page)}`)).toMatchObject({
    opensAt: "2099-03-08T06:30:00.000Z",
    closesAt: "2099-11-01T06:30:00.000Z",
    pictures: [expect.any(String)],
    items: [{ price: 1999, picture: expect.any(String) }, { price: 110 }],
  });
  await expect(page.getByRole("region", { name: "Warnings" })).toContainText("cannot pay online");
  await button(page, "Publish").click();
  await expect(page.getByText("Scheduled")).toBeVisible();
  await link(page, "Edit").click();
  await expect(field(page, "Opens")).toHaveValue("2099-03-08T01:30");
  await expect(page.getByRole("radio", { name: "The second time" })).toBeChecked();
  await fill(page, { Closes: "2099-01-01T00:00" });
  await button(page, "Save").click();
  await expect(field(page, "Closes")).toHaveAccessibleDescription("It must close after it opens.");
  await expectAccessible(page);
});

test("edits send only what changed, so they undo nobody else's", async ({ site, visitor }) => {
  const page = await visitor(laptop);
  await createOwner(page, site);
  const id = await site.sale({ stock: 10, opensAt: "2020-01-01T00:00:00.123Z" });
  await page.goto(`${site.url}/console/campaigns/${id}/edit`);
  await fill(page, { Title: "Renamed", "Requests per second from one person": 9 });
  await site.admin("PATCH", `/campaigns/${id}`, {
    holdSeconds: 77,
    rateLimits: { ipPerSecond: 7 },
  });
  await button(page, "Save").click();

  await link(page, "Items").click();
  await button(row(page, "Black"), "Edit").click();
  await fill(page, { "Price (CNY)": "2,999.5" });
  await expectAccessible(page);
  await site.admin("PATCH", `/campaigns/${id}/items/a`, { stock: 50 });
  await finishDialog(page, "Save");
  await button(page, "Restock").click();
  await fill(page, { "Units to add": 5 });
  await expectAccessible(page);
  await finishDialog(page, "Restock");

  await expect(row(page, "Black")).toContainText("55");
  await expectAccessible(page);
  expect(await site.admin("GET", `/campaigns/${id}`)).toMatchObject({
    title: "Renamed",
    opensAt: "2020-01-01T00:00:00.123Z",
    holdSeconds: 77,
    rateLimits: { userPerSecond: 9, ipPerSecond: 7 },
    items: [{ price: 299_950, total: 55 }],
  });
});

test("a restock that crosses another is refused, and loses neither", async ({ site, visitor }) => {
  const page = await visitor(laptop);
  await createOwner(page, site);
  const id = await site.sale({ stock: 10 });
  await page.goto(`${site.url}/console/campaigns/${id}/items`);
  let hasCrossed = false;
  await page.route("**/items/a", async (route) => {
    if (route.request().method() === "PATCH" && !hasCrossed) {
      hasCrossed = true;
      await site.admin("PATCH", `/campaigns/${id}/items/a`, { stock: 30 });
    }
    await route.continue();
  });
  await button(page, "Restock").click();
  await fill(page, { "Units to add": 5 });

  await button(page.getByRole("dialog"), "Restock").click();
  await expect(page.getByRole("dialog")).toContainText("The stock has just changed");
  await finishDialog(page, "Restock");

  expect(await site.admin("GET", `/campaigns/${id}`)).toMatchObject({ items: [{ total: 35 }] });

  await expect(row(page, "35")).toBeVisible();
  await button(row(page, "35"), "Edit").click();
  await site.admin("PATCH", `/campaigns/${id}/items/a`, { stock: 50 });
  await fill(page, { Stock: 36, "Item name": "Renamed" });
  await button(page.getByRole("dialog"), "Save").dblclick();
  await expect(page.getByRole("dialog")).toContainText("Someone else changed this");
  await fill(page, { Stock: 35 });
  await finishDialog(page, "Save");
  const { items } = await site.admin("GET", `/campaigns/${id}`);
  expect(items).toMatchObject([{ name: "Renamed", total: 50 }]);

  await link(page, "Edit").click();
  await fill(page, { Title: "Mine" });
  await site.admin("PATCH", `/campaigns/${id}`, { title: "Theirs" });
  await button(page, "Save").click();
  await expect(page.getByText("Someone else changed this")).toBeVisible();
  expect(await site.admin("GET", `/campaigns/${id}`)).toMatchObject({ title: "Theirs" });
});

test("a sale is published, paused, closed, copied, archived and deleted", async ({
  site,
  visitor,
}) => {
  const page = await visitor(laptop);
  await createOwner(page, site);
  const id = await createAndPublishSale(page, { title: "Phone drop", stock: 3 });
  await expect(link(page, "View in shop")).toHaveAttribute("href", `/campaigns/${id}`);
  await button(page, "Pause").click();
  await expect(page.getByText("Paused", { exact: true })).toBeVisible();
  await button(page, "Resume").click();
  await expect(page.getByText("On sale")).toBeVisible();
  await button(page, "Close").click();
  await expect(page.getByRole("dialog")).toContainText("Closing is final");
  await expectAccessible(page);
  await finishDialog(page, "Close for good");
  await expect(page.getByText("Ended")).toBeVisible();
  await expect(page.getByText("Not taken", { exact: true })).toHaveCount(2);

  await button(page, "Copy").click();
  await expect(field(page, "Title")).toHaveValue("Phone drop (copy)");
  await button(page, "Save").click();
  await link(page, "Items").click();
  await button(page, "Add an item").click();
  await fill(page, { "Item name": "White", "Price (USD)": "5", Stock: 8 });
  await finishDialog(page, "Save");
  await button(row(page, "Black"), "Remove").click();
  await finishDialog(page, "Remove");
  await expect(row(page, "Black")).toHaveCount(0);

  await link(page, "Campaigns").click();
  await expect(row(page, "Ended")).toContainText("3 of 3 not taken");
  await expectAccessible(page);
  await choose(page, "Status", "Draft");
  await expect(page.locator("tbody tr")).toHaveText([/Phone drop \(copy\).*8 of 8 left/]);

  await link(page, "Phone drop (copy)").click();
  await button(page, "Delete").click();
  await finishDialog(page, "Delete for good");
  await expect(page.locator("tbody tr")).toHaveText([/Ended/]);
  await link(page, "Phone drop").click();
  await button(page, "Archive").click();
  await expect(button(page, "Unarchive")).toBeVisible();
  await link(page, "Campaigns").click();
  await expect(page.getByText("No campaigns")).toBeVisible();
  await page.getByText("Show the archive").click();
  await field(page, "Title or id").fill("DROP phone");
  await button(page, "Search").click();
  await expect(page).toHaveURL(/archived=true&search=DROP/);
  await expect(page.locator("tbody tr")).toHaveText([/Phone drop.*Flash sale/]);
  await choose(page, "Kind of campaign", "Prize draw");
  await expect(page.getByText("No campaign matches.")).toBeVisible();
});

test("the live view, the ledger and the audit show what happened", async ({ site, visitor }) => {
  const page = await visitor(laptop, { expected: /ERR_FAILED/ });
  await createOwner(page, site);
  const id = await site.sale({ stock: 30 });
  await page.goto(`${site.url}/console/campaigns/${id}`);
  await expect(page.getByText("Nobody was refused")).toBeVisible();

  await Promise.allSettled(Array.from({ length: 34 }, (_, n) => site.order(id, `buyer-${n}`)));

  await expect(page.getByText("30 placed and 4 refused")).toBeVisible();
  await expect(page.getByRole("region", { name: "Refusals by reason" })).toContainText(
    /Held by others\s*4/,
  );
  await expect(page.getByRole("region", { name: "Stock by state" })).toContainText(
    /Available\s*0\s*Held\s*30/,
  );
  // A tooltip that broke the content policy would fail the test.
  await page.locator("canvas").first().hover();
  await expectAccessible(page);

  await page.route("**/ledger?*", (route) => route.abort());
  await link(page, "Ledger").click();
  await expect(page.getByRole("alert")).toContainText("The server did not answer.");
  await page.unrouteAll();
  await button(page, "Try again").click();
  await expect(row(page, "First stock")).toContainText("(+30)");
  await expectAccessible(page);
  await button(page, "Next").click();
  await expect(row(page, "Order placed")).toHaveCount(6);
  await button(page, "Previous").click();
  await expect(row(page, "Order placed")).toHaveCount(24);

  await link(page, "Audit").click();
  await button(page, "Run the audit").click();
  await expect(page.getByText("Orders, ledger and stock all agree.")).toBeVisible();
  await expectAccessible(page);
});

test("a double click pauses or resumes once", async ({ site, visitor }) => {
  const page = await visitor(laptop);
  await createOwner(page, site);
  const id = await site.sale();
  await page.goto(`${site.url}/console/campaigns/${id}`);

  for (const [pressed, replacement] of [
    ["Pause", "Resume"],
    ["Resume", "Pause"],
  ]) {
    await button(page, pressed).click();
    // The second click of a double click, after the buttons have been swapped.
    await button(page, replacement).hover();
    await page.mouse.down({ clickCount: 2 });
    await page.mouse.up({ clickCount: 2 });
  }

  await link(page, "Action log").click();
  await expect(page.locator("tbody tr").filter({ hasText: /Paused|Published/ })).toHaveText([
    /Published/,
    /Paused/,
    /Published/,
  ]);
});

test("publishing after the closing time asks first", async ({ site, visitor }) => {
  const page = await visitor(laptop);
  await createOwner(page, site);
  await link(page, "New campaign").click();
  await fill(page, {
    Title: "Late",
    "Item name": "Case",
    "Price (USD)": "5",
    Stock: 1,
    Closes: "2020-01-02T10:00",
  });
  await button(page, "Create draft").click();
  await button(page, "Publish").click();
  await expect(page.getByRole("dialog")).toContainText(/The closing time has passed.*2020/);
  await finishDialog(page, "Go back");
  expect((await site.admin("GET", `/campaigns/${campaignIdOf(page)}`)).status).toBe("draft");
  await button(page, "Publish").click();
  await finishDialog(page, "Publish anyway");
  await expect(page.getByText("Ended", { exact: true })).toBeVisible();
});
