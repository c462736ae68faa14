import { Camera } from "../../web/shared/seat-map/camera.ts";
import { hallOf } from "../../web/shared/seat-map/hall.ts";
import {
  button,
  choose,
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

async function centreOf(locator) {
  const { x, y, width, height } = await locator.boundingBox();
  return { x: x + width / 2, y: y + height / 2 };
}

async function drag(page, from, to) {
  await page.mouse.move(from.x, from.y);
  await page.mouse.down();
  await page.mouse.move(to.x, to.y, { steps: 3 });
  await page.mouse.up();
}

/** The map must be showing the whole hall. */
async function clickSeat(page, layout, id) {
  const map = page.getByRole("img", { name: "Seat map" });
  const { width, height } = await map.boundingBox();
  const camera = new Camera(hallOf(layout).area, width, height);
  await map.click({ position: camera.toScreen(layout.seats.find((seat) => seat.id === id)) });
}

const csv = (text) => ({ name: "sheet.csv", mimeType: "text/csv", buffer: Buffer.from(text) });

test("a promoter builds a hall, blocks seats, gives tickets away and adds a night", async ({
  site,
  visitor,
}) => {
  const page = await visitor(laptop);
  await createOwner(page, site);
  await link(page, "Shows").click();
  await button(page, "New show").click();
  await fill(page, { Title: "Winter songs" });
  await finishDialog(page, "Save");
  await link(page, "Add a performance").click();
  await fill(page, {
    Title: "First night",
    "Tier name": "Stalls",
    "Price (USD)": "80",
    Venue: "Town hall",
    Starts: "2099-05-01T19:30",
  });
  await page.getByText("Seated", { exact: true }).click();
  await page.getByText("Named tickets").click();
  await page.getByText("Transfers", { exact: true }).click();
  await fill(page, { "Transfers end": "2099-05-01T12:00" });
  await expectAccessible(page);
  await button(page, "Create draft").click();
  await link(page, "Seats").click();
  await expect(page).toHaveURL(/\/seats$/);
  const id = page.url().split("/").at(-2);
  const layout = () => site.admin("GET", `/campaigns/${id}/seats`);

  for (const name of ["Centre", "Side", "Spare"]) {
    await button(page, "Add a section").click();
    await fill(page, {
      "Section name": name,
      Rows: 4,
      "Seats per row": 8,
      "First row": "a",
      "Aisles after seats": 4,
    });
    if (name === "Side") await choose(page, "Numbered from", "Right");
    await finishDialog(page, "Add a section");
  }
  await button(page, "Spare").click();
  await button(page, "Remove section").click();
  await finishDialog(page, "Remove");
  await expect(button(page, "Spare")).toHaveCount(0);
  const before = await layout();
  expect(before.seats).toHaveLength(64);
  expect(before.seats.find((seat) => seat.id === "Side-A-9").column).toBe(1);

  const from = await centreOf(button(page, "Side").locator("rect"));
  await drag(page, from, { x: from.x + 250, y: from.y });
  const to = await centreOf(button(page, "Side").locator("rect"));
  await drag(page, await centreOf(page.locator(".handle")), { x: to.x - 100, y: to.y });
  await button(page, "Centre").press("ArrowDown");
  await expectAccessible(page);
  await button(page, "Save the plan").click();
  await expect(page.getByText("Saved.")).toBeVisible();
  const [centre, side] = (await layout()).sections;
  expect(centre.y).toBeCloseTo(before.sections[0].y + 1);
  expect(side.x).toBeGreaterThan(before.sections[1].x + 5);
  expect(side.angle).toBe(-90);

  await button(page, "Centre").press("ArrowDown");
  await button(page, "Publish").click();
  await expect(button(page, "Pause")).toBeVisible();
  const hall = await layout();
  expect(hall.sections[0].y).toBeCloseTo(centre.y + 1);
  await page.getByText("Block and issue").click();
  const reach = page.getByRole("radiogroup", { name: "A click selects" });
  await clickSeat(page, hall, "Centre-D-1");
  await reach.getByText("Row").click();
  await clickSeat(page, hall, "Side-D-2");
  await reach.getByText("Area").click();
  await clickSeat(page, hall, "Side-A-1");
  await clickSeat(page, hall, "Side-B-3");
  await expect(page.getByText(`Selected: ${1 + 8 + 6} free`)).toBeVisible();
  await button(page, "Clear").click();
  await choose(page, "Row", "B");
  await fill(page, { "Seat numbers": "1-3" });
  await button(page, "Select").click();
  await button(page, "Block").click();
  await expect(page.getByText("Seats blocked: 3")).toBeVisible();
  const { blocked } = await site.admin("GET", `/campaigns/${id}/seats/availability`);
  expect(blocked.sort()).toEqual(["Centre-B-1", "Centre-B-2", "Centre-B-3"]);
  await fill(page, { "Seat numbers": "3" });
  await button(page, "Select").click();
  await button(page, "Release").click();
  await expect(page.getByText("Seats released: 1")).toBeVisible();
  await fill(page, { "Seat numbers": "1" });
  await button(page, "Select").click();
  await button(page, "Mark as").click();
  await page.getByRole("menuitem", { name: "Wheelchair space" }).click();
  await expect(page.getByRole("listitem").filter({ hasText: "Wheelchair space" })).toBeVisible();
  await fill(page, { "Seat numbers": "1, 2" });
  await button(page, "Select").click();
  await expectAccessible(page);

  await button(page, "Issue free tickets").click();
  for (const [seat, name] of [
    [1, "Ann Lee"],
    [2, markup],
  ]) {
    const holder = page.getByRole("group", { name: `Centre, row B, seat ${seat}` });
    await fill(holder, { "Holder's name": name, "Document number": `E1234567${seat}` });
  }
  await finishDialog(page, "Issue free tickets");
  await expect(row(page, "row B, seat 2")).toContainText(markup);
  await button(page, "Refund").click();
  await page.getByText("Some tickets").click();
  await page.getByRole("dialog").getByText("row B, seat 2").click();
  await expect(page.getByRole("dialog")).toContainText(
    "Blocked again, as before the free ticket: 1",
  );
  await finishDialog(page, "Refund");
  await expect(row(page, "row B, seat 2")).toContainText("Refunded");
  await expect(row(page, "row B, seat 1 (Wheelchair space)")).toContainText("Valid");
  await button(page, "Show the tickets").click();
  await expect(page.getByRole("img", { name: /^QR code/ })).toHaveCount(1);
  await expectAccessible(page);

  const order = await site.order(id, "bob", {
    lines: [{ item: "item-1", quantity: 1 }],
    holders: [{ name: "Bob", document: "G7654321" }],
  });
  await site.admin("POST", `/orders/${order.no}/confirm`, { reference: "r", amount: 8000 });
  await link(page, "Shows").click();
  await link(page, "Winter songs").click();
  await expect(row(page, /^Total/)).toContainText("$80.00Tickets: 2 (1 free)");
  await button(page, "Copy to another date").click();
  await fill(page, { Title: "Second night", Starts: "2099-05-02T19:30" });
  await finishDialog(page, "Create draft");
  await expect(row(page, "Second night")).toContainText(/May 2, 2099.*Draft62 of 62 left/);
  const { data: nights } = await site.admin("GET", "/campaigns");
  const ends = nights.map(
    ({ rules }) => Date.parse(rules.startsAt) - Date.parse(rules.transfersUntil),
  );
  expect(ends).toEqual([7.5 * 3_600_000, 7.5 * 3_600_000]);
  await expectAccessible(page);

  await link(page, "Action log").click();
  await expect(heading(page, "Action log")).toBeVisible();
  await expect(row(page, "Issued free tickets")).toContainText("Centre-B-1, Centre-B-2");
});

test("an import names its bad rows, and shows a corrected file as read before taking it", async ({
  site,
  visitor,
}) => {
  const id = await site.sale();
  const page = await visitor(laptop);
  await createOwner(page, site);
  await page.goto(`${site.url}/console/campaigns/${id}/items`);
  await button(page, "Import items").click();
  const dialog = page.getByRole("dialog");
  const download = page.waitForEvent("download");
  await link(dialog, "Download a template").click();
  expect((await download).suggestedFilename()).toBe("items.csv");

  await dialog.locator("[type=file]").setInputFiles(csv("名称;价格;库存\nMug;12;5\nCup;cheap;5\n"));
  await expect(row(dialog, "cheap")).toContainText('3Price"cheap" is not a number');
  await expect(button(dialog, "Import")).toHaveCount(0);
  await expectAccessible(page);

  await dialog
    .locator("[type=file]")
    .setInputFiles(csv("名称;价格;库存;Shelf\nMug;12;5;a\nCup;¥1280;5;b\n"));
  await expect(row(dialog, "Cup")).toContainText("¥1,280.00");
  await expect(dialog).toContainText("Ignored columns: Shelf");
  await expect(field(dialog, "Encoding")).toBeVisible();
  expect((await site.admin("GET", `/campaigns/${id}`)).items).toHaveLength(1);
  await expectAccessible(page);
  await finishDialog(page, "Import");
  await expect(row(page, "Cup")).toContainText("¥1,280.00");
});
