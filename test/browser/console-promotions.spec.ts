import { startMailServer } from "../support/mock-servers.ts";
import {
  button,
  campaignIdOf,
  choose,
  createOwner,
  field,
  fill,
  finishDialog,
  link,
  markup,
  row,
} from "./support/console.ts";
import { expect, expectAccessible, laptop, test } from "./support/fixtures.ts";

const region = (page, name) => page.getByRole("region", { name, exact: true });

function post(site, userId, path, body = {}) {
  const headers = { "idempotency-key": crypto.randomUUID() };
  return site.call(site.tokenFor(userId), "POST", `/v1${path}`, body, headers);
}

async function startCampaign(page, site, kind) {
  await createOwner(page, site);
  await link(page, "New campaign").click();
  await page.getByText(kind, { exact: true }).click();
}

async function importSheet(page, name, text) {
  await button(page, name).click();
  const file = { name: "sheet.csv", mimeType: "text/csv", buffer: Buffer.from(text) };
  await page.getByRole("dialog").locator("input[type=file]").setInputFiles(file);
  await finishDialog(page, "Import");
}

async function exported(page) {
  const address = await link(page, "Export all as CSV").getAttribute("href");
  return page.evaluate(async (url) => (await fetch(url)).text(), address);
}

test("an operator previews a bargain's cuts, fixes a set-up that cannot work, and reads the results", async ({
  site,
  visitor,
}) => {
  const page = await visitor(laptop);
  await startCampaign(page, site, "Bargain");
  await fill(page, {
    Title: "Kettle week",
    "Item name": markup,
    Key: "a",
    "Price (USD)": "100",
    "Floor price (USD)": "40",
    "Helps needed": 3,
    Stock: 5,
  });
  await page.getByText("The first helps take a set share").click();
  await expect(page.getByText(/This cannot work.*the curve's first 3/)).toBeVisible();
  await button(page, "Create draft").click();
  await expect(field(page, "Helps needed")).toHaveAccessibleDescription(/the curve's first 3/);

  await fill(page, { "First helps": 1, "Their share of the discount (%)": 75 });
  const cuts = page.getByRole("list", { name: "Sample cuts" }).getByRole("listitem");
  await expect(cuts).toHaveText(["$45.00", /\$\d/, /\$\d/]);
  await expect(page.getByText("The most it can cost is $300.00")).toBeVisible();
  await expectAccessible(page);
  await button(page, "Create draft").click();
  await button(page, "Publish").click();
  await expect(page.getByText("On sale", { exact: true })).toBeVisible();

  const bargain = await post(site, "ann", `/campaigns/${campaignIdOf(page)}/bargains`, {
    item: "a",
  });
  for (const friend of ["bob", "cat", "dan"])
    await post(site, friend, `/bargains/${bargain.id}/helps`);
  await link(page, "Bargains").click();
  await expect(row(page, "ann")).toContainText(markup);
  await expect(row(page, "ann")).toContainText(/Reached the floor\s*3 \/ 3\s*\$40\.00/);
  expect(await exported(page)).toContain(bargain.id);
  await expectAccessible(page);

  await link(page, "Items").click();
  await button(row(page, "$40.00"), "Edit").click();
  await fill(page, { "Floor price (USD)": "20" });
  await expect(cuts.first()).toHaveText("$60.00");
  await finishDialog(page, "Save");
  await expect(row(page, "$20.00")).toBeVisible();

  await link(page, "People").click();
  await fill(page, { "User id, or sign-in phone or email": "bob" });
  await button(page, "Search").click();
  await expect(row(region(page, "Helps given"), "Kettle week")).toContainText("$45.00");
});

test("an operator sets up a draw, forecasts it, fixes its odds by publishing and reveals its seed", async ({
  site,
  visitor,
}) => {
  const page = await visitor(laptop);
  await startCampaign(page, site, "Prize draw");
  await button(page, "Add a prize").click();
  const [mug, voucher] = [region(page, "Prize 1"), region(page, "Prize 2")];
  await fill(page, { Title: "New year" });
  await mug.getByText("Release the stock day by day").click();
  await fill(mug, {
    "Prize name": "Mug",
    "Cost to you (USD)": "4",
    Odds: "1/50",
    Stock: 100,
    "Released each day": 10,
  });
  await voucher.getByText("Code", { exact: true }).click();
  await fill(voucher, { "Prize name": "Voucher", "Cost to you (USD)": "1", Odds: "99%" });
  await choose(page, "Consolation prize", "Voucher");
  await button(page, "Create draft").click();
  await expect(field(voucher, "Odds")).toHaveAccessibleDescription(/more than 100%/);
  await fill(voucher, { Odds: "0.5" });
  await expectAccessible(page);
  await button(page, "Create draft").click();

  await link(page, "Prizes").click();
  const id = campaignIdOf(page);
  await importSheet(page, "Import codes", "code\nAAA\nBBB\nCCC");
  await expect
    .poll(() => site.admin("GET", `/campaigns/${id}`))
    .toMatchObject({
      holdSeconds: 604_800,
      perUserLimit: null,
      rules: { chancesPerDay: 1, consolation: "item-2" },
      items: [
        { oddsPpm: 20_000, daily: { perDay: 10, carryOver: true } },
        { oddsPpm: 5000, delivery: "code", total: 3 },
      ],
    });

  await link(page, "Odds").click();
  await expect(row(page, "Mug")).toContainText("Day 10 (");
  await fill(page, { "Draws a day": 100, Days: 4 });
  await expect(row(page, "Mug")).toContainText("Not in this time");
  await expect(page.getByText("Expected cost: $34.00.")).toBeVisible();
  await button(page, "Publish").click();
  await finishDialog(page, "Publish and fix the odds");
  const odds = () => site.admin("GET", `/campaigns/${id}/odds`);
  await expect(page.getByText((await odds()).commitment)).toBeVisible();
  await expect(button(page, "Cancel and refund")).toHaveCount(0);
  await expectAccessible(page);

  await link(page, "Prizes").click();
  await button(row(page, "Mug"), "Edit").click();
  await expect(button(page, "Add a prize")).toHaveCount(0);
  for (const label of ["Prize name", "Cost to you (USD)", "Odds"])
    await expect(field(page, label)).toBeDisabled();
  await fill(page, { "Released each day": 20 });
  await finishDialog(page, "Save");
  await expect(row(page, "Mug")).toContainText("20 a day, carried over");
  await link(page, "Edit").click();
  for (const label of ["Most wins per person", "Consolation prize", "Time zone", "Opens"])
    await expect(field(page, label)).toBeDisabled();
  await fill(page, { "Chances per person per day": 3 });
  await button(page, "Save").click();

  await link(page, "Odds").click();
  await button(page, "Close").click();
  await expect(page.getByRole("dialog")).toContainText("reveals the seed");
  await finishDialog(page, "Close for good");
  await expect(page.getByText((await odds()).seed)).toBeVisible();
});

test("support grants chances, sends a prize, gives another and takes it back", async ({
  siteWith,
  visitor,
}) => {
  const [site] = await siteWith(startMailServer);
  const id = await site.sale({
    kind: "draw",
    title: "New year",
    rules: { chancesTotal: 0, maxWinsPerUser: 1 },
    items: [{ key: "mug", name: "Mug", price: 400, stock: 10, oddsPpm: 1_000_000 }],
  });
  const page = await visitor(laptop);
  await createOwner(page, site);
  await link(page, "New year").click();
  await link(page, "Chances").click();
  await importSheet(page, "Import chances", "user id,chances\nann,3\nCat@example.com,2");
  await expect(row(page, "cat@example.com")).toContainText("Has not signed in yet");
  const won = await post(site, "ann", `/campaigns/${id}/draws`);
  await post(site, "ann", `/campaigns/${id}/draws`);
  await button(page, "Grant or revoke chances").click();
  await page.getByRole("dialog").getByText("Revoke", { exact: true }).click();
  await fill(page.getByRole("dialog"), { Person: "ann", Chances: 5, Reason: "A slip" });
  await expect(page.getByText("Found: ann")).toBeVisible();
  await finishDialog(page, "Revoke");
  await expect(row(page, "A slip")).toContainText(/−1\s*of 5 asked/);

  await link(page, "Draws").click();
  await expect(row(page, "No prize")).toContainText("Rolled “Mug”, but had the most wins allowed");
  expect(await exported(page)).toContain("cap_reached");
  await expectAccessible(page);

  const address = {
    recipient: "Ann",
    phone: "13800138000",
    country: "CN",
    region: "Shanghai",
    city: "Shanghai",
    street: "1 Long Road",
  };
  await post(site, "ann", `/orders/${won.orderNo}/claim`, { address });
  await link(page, "Winners").click();
  await button(row(page, "To deliver"), "Fulfil").click();
  await fill(page, { "Tracking number": "SF123" });
  await finishDialog(page, "Fulfil");
  await expect(row(page, "Delivered")).toContainText("SF123");

  await link(page, "ann").click();
  await button(page, "Grant or revoke chances").click();
  const dialog = page.getByRole("dialog");
  await expect(dialog).toContainText("New year");
  await button(dialog, "Grant").click();
  await expect(field(dialog, "Reason")).toHaveAccessibleDescription("Fill this in.");
  await fill(dialog, { Chances: 7, Reason: markup });
  await expectAccessible(page);
  await finishDialog(page, "Grant");
  await expect(region(page, "Chances").getByRole("cell")).toHaveText([
    "New year",
    "7",
    "7",
    "2",
    "1",
  ]);

  await button(page, "Give a prize").click();
  await expect(dialog).toContainText("New year");
  await choose(page, "Prize", "Mug (9 left)");
  await fill(dialog, { Reason: "It arrived broken" });
  await finishDialog(page, "Give a prize");
  await expect(row(page, "Given by support")).toContainText("Awaiting an address");
  await expectAccessible(page);

  await link(region(page, "Orders"), won.orderNo).click();
  await button(page, "Take the prize back").click();
  await finishDialog(page, "Take the prize back");
  await expect(page.getByText("Taken back", { exact: true })).toBeVisible();

  await link(page, "Action log").click();
  await expect(row(page, "Gave a prize")).toContainText(
    /Prize: Mug.*Reason: It arrived broken.*Shopper: ann/,
  );
  await expect(row(page, markup)).toContainText("Granted or revoked chances");
});
