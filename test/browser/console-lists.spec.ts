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

const tick = (scope, label) => scope.getByText(label, { exact: true }).click();
const region = (scope, name) => scope.getByRole("region", { name, exact: true });

function enter(site, id, userId, body) {
  const headers = { "idempotency-key": "first" };
  const entry = { item: "a", quantity: 1, ...body };
  return site.call(site.tokenFor(userId), "POST", `/v1/campaigns/${id}/entries`, entry, headers);
}

test("a ballot is set up, reviewed, drawn and copied", async ({ site, visitor }) => {
  const page = await visitor({ ...laptop, timezoneId: "UTC" });
  const dialog = page.getByRole("dialog");
  await createOwner(page, site);
  await link(page, "New campaign").click();
  await tick(page, "Sell by ballot");
  await tick(page, "Keep a waiting list for what has sold out");
  await tick(page, "Only people who registered in time can order");
  await fill(page, {
    Title: "Signed runners",
    "Item name": "Pair",
    Key: "a",
    "Price (USD)": 249,
    Stock: 1,
    Closes: "2099-01-01T10:30",
    "Entries close": "2099-01-01T10:00",
    "Registration closes": "2098-01-01T10:00",
  });
  await button(page, "Create draft").click();
  await expect(page.getByText("review time must end before the campaign closes")).toBeVisible();
  await expect(page.getByText("Check the local law")).toBeVisible();
  await expectAccessible(page);
  await fill(page, { "Review time (seconds)": 0 });
  await button(page, "Create draft").click();
  await button(page, "Publish").click();
  await expect(page.getByText("Taking entries")).toBeVisible();
  const id = campaignIdOf(page);

  for (const userId of ["ann", "bob", "bot1", "bot2", "cat"]) {
    await site.call(site.tokenFor(userId), "POST", `/v1/campaigns/${id}/reminder`, {});
    const street = userId.startsWith("bot") ? "1 Farm Road" : `${userId} Street`;
    await enter(site, id, userId, { address: { recipient: userId, phone: "5550100", street } });
  }
  await link(page, "Lists").click();
  await expect(region(page, "Reminders")).toContainText("People with a reminder5");
  await expect(region(page, "Demand").getByRole("cell")).toHaveText([
    "Pair",
    ...["5", "5", "4", "$996.00"],
  ]);
  await button(page, "Find groups").click();
  await expect(row(page, "Delivery address").getByRole("link")).toHaveText(["bot1", "bot2"]);
  await button(row(page, "Delivery address"), "Exclude").click();
  await button(dialog, "Exclude").click();
  await expect(dialog).toContainText("Fill this in.");
  await fill(dialog, { Reason: markup });
  await finishDialog(page, "Exclude");
  await expect(row(page, "Excluded")).toHaveText([/bot2/, /bot1/]);
  await expect(row(page, "Delivery address")).toHaveCount(0);
  await button(row(page, /cat.*Waiting/), "Exclude").click();
  await fill(dialog, { Reason: "Staff" });
  await finishDialog(page, "Exclude");
  await expect(region(page, "Demand")).toContainText("$249.00");
  await expectAccessible(page);

  const entriesCloseAt = new Date(Date.now() + 1500).toISOString();
  await site.admin("PATCH", `/campaigns/${id}`, { ballot: { entriesCloseAt, offerSeconds: 600 } });
  await expect(region(page, "Ballot")).toContainText("Drawn", { timeout: 10_000 });
  const { commitment, digest } = await site.call("", "GET", `/v1/campaigns/${id}/ballot`);
  await expect(region(page, "Ballot")).toContainText(new RegExp(`${commitment}.*${digest}`));
  await expect(button(region(page, "Entries"), "Exclude")).toHaveCount(0);
  const download = page.waitForEvent("download");
  await page.locator("a[href$='entries.csv']").click();
  expect(readFileSync(await (await download).path(), "utf8")).toMatch(/bot1.*excluded/);
  await row(page, "Offered").getByRole("link").last().click();
  await link(page, "Offered from a ballot or waiting list").click();
  await expect(region(page, "Entries").locator("tbody tr")).toHaveText([/Offered/]);

  await link(page, "Edit").click();
  for (const label of ["Sell by ballot", "Entries close", "Review time (seconds)"])
    await expect(field(page, label)).toBeDisabled();
  await fill(page, { "Time for a winner to pay (seconds)": 900 });
  await button(page, "Save").click();
  await expect(page.getByText("Saved")).toBeVisible();
  expect(await site.admin("GET", `/campaigns/${id}`)).toMatchObject({
    ballot: { entriesCloseAt, offerSeconds: 900 },
    waitlist: { offerSeconds: 3600 },
  });

  await button(page, "Copy").click();
  await expect(field(page, "Title")).toHaveValue("Signed runners (copy)");
  await link(page, "Go back").click();
  await button(page, "Publish").click();
  await expect(page.getByText("entries must close in the future")).toBeVisible();
  await link(page, "Edit").click();
  await fill(page, { "Entries close": "2098-06-01T10:00" });
  await tick(page, "Mix in public randomness from drand");
  await button(page, "Save").click();
  await button(page, "Publish").click();
  await expect(page.getByText("Taking entries")).toBeVisible();
  await link(page, "Edit").click();
  await expect(field(page, "Entries close")).toBeDisabled();

  await link(page, "Action log").click();
  await expect(row(page, "Excluded entries").last()).toContainText(markup);
  await expect(row(page, "900 s to pay").last()).toContainText("Ballot: closes");
});

test("a performance's ballot warns of an overdue beacon, and moves with a copy", async ({
  site,
  visitor,
}) => {
  const id = await site.sale({
    kind: "ticketing",
    rules: { startsAt: "2099-01-02T12:00:00Z" },
    ballot: { entriesCloseAt: "2099-01-01T12:00:00Z", offerSeconds: 600, beacon: true },
    registration: { closesAt: "2098-12-31T12:00:00Z" },
  });
  const page = await visitor(laptop);
  await createOwner(page, site);
  // No test may ask the real drand, so the answer of a draw that waits for it is put in here.
  await page.route("**/ballot", async (route) => {
    const ballot = await (await route.fetch()).json();
    const beacon = { ...ballot.beacon, overdue: true };
    await route.fulfill({ json: { ...ballot, state: "awaiting_beacon", beacon } });
  });
  await page.goto(`${site.url}/console/campaigns/${id}/lists`);
  await expect(page.getByRole("alert").filter({ hasText: "The draw is overdue" })).toBeVisible();
  await button(page, "Copy").click();
  await fill(page, { Starts: "2099-01-09T20:00" });
  await page.unrouteAll({ behavior: "wait" });
  await finishDialog(page, "Create draft");
  await expect(button(page, "Publish")).toBeVisible();
  expect(await site.admin("GET", `/campaigns/${campaignIdOf(page)}`)).toMatchObject({
    ballot: { entriesCloseAt: "2099-01-08T12:00:00.000Z", beacon: true },
    registration: { closesAt: "2099-01-07T12:00:00.000Z" },
  });

  await page.goto(`${site.url}/console/campaigns/${id}/lists`);
  await button(page, "中文").click();
  await expect(region(page, "抽签")).toContainText("报名中");
  await expectAccessible(page);
});
