import { pictureFiles } from "../support/pictures.ts";
import { button, confirm, heading, openAs, orderCalls, ordersOf } from "./shop-steps.ts";
import { createOwner, field, finishDialog } from "./support/console.ts";
import { expect, expectAccessible, laptop, phone, test } from "./support/fixtures.ts";

const dearestColour = [0xc2, 0x25, 0x5c];

const seatBox = (page, number) => page.getByRole("checkbox", { name: `Seat ${number} ` });
const chosenSeats = (page) =>
  page.getByRole("region", { name: "Your seats" }).getByRole("listitem");
const tickets = (page) => page.getByRole("region", { name: "Your tickets" }).getByRole("listitem");
const notice = (page, hasText) => page.getByRole("status").filter({ hasText });

/** Row A has an aisle between its two pairs of seats. */
function aPerformance(site, rules = {}, terms = {}, moreSeats = []) {
  const seats = [1, 2, 4, 5].map((number) => ({
    id: `A${number}`,
    section: "Centre",
    row: "A",
    number,
  }));
  return site.sale({
    kind: "ticketing",
    title: "Concert",
    perUserLimit: 4,
    rules: { venue: "Town Hall", startsAt: "2099-03-01T11:30:00Z", ...rules },
    items: [
      { key: "stalls", name: "Stalls", price: 20_000, seats: [...seats, ...moreSeats] },
      { key: "floor", name: "Floor", price: 5000, stock: 10 },
    ],
    ...terms,
  });
}

async function chooseFromList(page, numbers) {
  await page.getByRole("radio", { name: "Seat list" }).check();
  for (const number of numbers) await seatBox(page, number).check();
}

/** Taps what a person would: the spot of this colour that is nearest to the map's middle. */
async function tapColour(page, colour) {
  const map = page.getByRole("img", { name: "Seat map" });
  const find = () =>
    map.evaluate(async (canvas, wanted) => {
      await new Promise((drawn) => requestAnimationFrame(() => requestAnimationFrame(drawn)));
      const { width, height, data } = canvas
        .getContext("2d")
        .getImageData(0, 0, canvas.width, canvas.height);
      let best = { distance: Infinity };
      for (let at = 0; at < width * height; at++) {
        const [x, y] = [at % width, Math.floor(at / width)];
        const distance = Math.hypot(x - width / 2, y - height / 2);
        const matches = wanted.every((value, part) => Math.abs(data[at * 4 + part] - value) < 4);
        if (matches && distance < best.distance) best = { distance, x, y };
      }
      return best;
    }, colour);
  await expect.poll(async () => (await find()).distance).toBeLessThan(Infinity);
  const { x, y } = await find();
  await map.tap({ position: { x, y } });
}

test("seats are chosen on the map, paid for, and admitted once", async ({ launch, visitor }) => {
  const site = await launch("demo");
  const page = await visitor({ ...phone, reducedMotion: "reduce" });
  await page.goto(site.url);
  await expect(page.getByRole("link", { name: /Moon River/ })).toHaveCount(1);
  await page.getByRole("link", { name: /3 performances/ }).click();
  await expect(page.getByRole("img", { name: "Poster" })).toBeVisible();
  await expectAccessible(page);
  await page.getByRole("link", { name: /opening/ }).click();
  await expect(page.getByRole("img", { name: /picture 1 of/ })).toBeAttached();

  await tapColour(page, dearestColour);
  await expect(page.getByText(/^Box \d$/)).toBeVisible();
  await expect(chosenSeats(page)).toHaveCount(0);
  await tapColour(page, dearestColour);
  await tapColour(page, dearestColour);
  await expect(chosenSeats(page)).toHaveText([/Box \d, row/, /Box \d, row/]);
  const names = (await chosenSeats(page).allInnerTexts()).map((name) => name.trim());
  await expectAccessible(page);

  await button(page, "Buy now").click();
  await button(page, "Continue as a guest").click();
  await expect(page.getByText("CN¥2,560.00")).toBeVisible();
  await button(page, "Place order").click();
  await button(page, "Pay with play money").click();
  await button(page, "Pay").click();
  await expect(tickets(page).getByRole("heading")).toHaveText(names);
  await expect(page.getByRole("img", { name: "QR code" }).locator("path")).toHaveCount(2);
  await expectAccessible(page);
  const code = await tickets(page)
    .first()
    .getByText(/^(\w{4} ){3}\w{4}$/)
    .innerText();

  const door = await visitor(laptop);
  await createOwner(door, site);
  await door.goto(`${site.url}/console/door`);
  await field(door, "Ticket code").pressSequentially(`${code}\n`);
  await button(door, "Admit anyway").click();
  await expect(tickets(page)).toContainText(["Used", "Valid"]);
  await button(door, "Undo").click();
  await finishDialog(door, "Undo admission");
  await expect(tickets(page)).toContainText(["Valid", "Valid"]);
  await field(door, "Ticket code").pressSequentially(`${code}\n`);
  await expect(door.locator(".verdict")).toContainText("Admitted");
  await field(door, "Ticket code").pressSequentially(`${code}\n`);
  await expect(door.locator(".verdict")).toContainText("Already used");
  await expect(tickets(page)).toContainText(["Used", "Valid"]);

  await expect(page.getByRole("checkbox")).toHaveCount(1);
  await page.getByRole("checkbox", { name: names[1] }).check();
  await button(page, "Refund 1 ticket").click();
  await button(page, "Yes, refund").click();
  await expect(tickets(page)).toContainText(["Used", "Refunded"]);
  await expect(page.getByRole("img", { name: "QR code" })).toHaveCount(1);

  // Between a cancellation and this order's refund.
  await page.routeWebSocket(/\/v1\/live/, (socket) => socket.close());
  for (const each of [page, door]) {
    await each.route(/\/v1\/(admin\/)?campaigns\/\w+$/, async (route) => {
      const campaign = await (await route.fetch()).json();
      await route.fulfill({ json: { ...campaign, cancelledAt: new Date().toISOString() } });
    });
  }
  await page.reload();
  await expect(tickets(page)).toContainText(["Void", "Refunded"]);
  await expect(page.getByRole("img", { name: "QR code" })).toHaveCount(0);
  await door.goto(`${site.url}/console${new URL(page.url()).pathname}`);
  await expect(door.getByRole("cell", { name: "Performance cancelled" })).toBeVisible();
});

test("a party that cannot sit together is offered seats apart", async ({ site, visitor }) => {
  const id = await aPerformance(site);
  const uploaded = await fetch(`${site.url}/v1/admin/pictures`, {
    method: "POST",
    headers: { authorization: `Bearer ${site.adminKey}`, "content-type": "image/png" },
    body: pictureFiles["image/png"],
  });
  const { id: picture } = await uploaded.json();
  await site.admin("PATCH", `/campaigns/${id}/items/stalls`, { picture });
  const page = await visitor({ ...phone, timezoneId: "Europe/Paris" });
  await openAs(page, site, "ann", `/campaigns/${id}`);
  await expect(page.getByText("Sun, Mar 1, 2099, 7:30 PM GMT+8")).toBeVisible();
  await expect(page.getByRole("listitem").locator(`img[src$="${picture}"]`)).toBeVisible();

  await page.getByRole("radio", { name: "Best available" }).check();
  for (const tier of ["Stalls", "Stalls", "Stalls", "Floor"])
    await button(page, `One more: ${tier}`).click();
  await expect(button(page, "One more: Floor")).toBeDisabled();
  await button(page, "Buy now").click();
  await button(page, "Place order").click();
  await expect(notice(page, "not that many seats side by side in Stalls")).toBeVisible();
  expect(await ordersOf(site, id)).toEqual([]);
  await button(page, "Order seats apart").click();

  await expect(heading(page, "Awaiting payment")).toBeVisible();
  await expect(tickets(page)).toContainText(["row A", "row A", "row A", "Standing"]);
  await page.getByRole("main").getByRole("link", { name: "My orders" }).click();
  await expect(page.getByRole("link", { name: /Concert/ })).toContainText("Mar 1, 2099, 7:30 PM");
});

test("seats that others take are named, and the rest are kept", async ({ site, visitor }) => {
  const space = { id: "B1A", section: "Centre", row: "B", number: "1A", kind: "wheelchair" };
  const id = await aPerformance(site, {}, {}, [space]);
  const page = await visitor(laptop);
  await openAs(page, site, "ann", `/campaigns/${id}`);
  await chooseFromList(page, [1, 2, 4]);

  await site.order(id, "bob", { lines: [{ seats: ["A1"] }] });
  await expect(notice(page, "No longer available: Centre, row A, seat 1.")).toBeVisible();
  await expect(seatBox(page, 1)).toBeDisabled();
  await expect(chosenSeats(page)).toContainText(["seat 2", "seat 4"]);
  await page.getByLabel("Show", { exact: true }).selectOption("Wheelchair space");
  await seatBox(page, "1A").check();
  await expect(chosenSeats(page).last()).toHaveText("Centre, row B, seat 1A (Wheelchair space)");

  await button(page, "Buy now").click();
  await expect(heading(page, "Checkout")).toBeVisible();
  await site.order(id, "cy", { lines: [{ seats: ["A4"] }] });
  await button(page, "Place order").click();
  await expect(notice(page, "No longer available: Centre, row A, seat 4.")).toBeVisible();
  const otherTab = await page.context().newPage();
  await otherTab.goto(`${site.url}/campaigns/${id}`);
  await chooseFromList(otherTab, [2]);
  await button(page, "Place order").click();
  await expect(
    notice(otherTab, "Already in your unpaid order: Centre, row A, seat 2."),
  ).toBeVisible();

  await expect(heading(page, "Awaiting payment")).toBeVisible();
  const owners = (await ordersOf(site, id)).map(({ userId, lines }) => [userId, lines[0].seats]);
  expect(Object.fromEntries(owners)).toEqual({ ann: ["A2", "B1A"], bob: ["A1"], cy: ["A4"] });
});

test("a keyboard chooses seats up to the limit, in Chinese", async ({ site, visitor }) => {
  const id = await aPerformance(site, {}, { perUserLimit: 2 });
  const page = await visitor({ ...laptop, locale: "zh-CN" });
  await openAs(page, site, "ann", `/campaigns/${id}`);

  await page.getByRole("radio", { name: "座位图" }).press("ArrowRight");
  await expect(page.getByRole("checkbox")).toHaveCount(4);
  for (const key of ["Tab", "Tab", "Tab", "Tab", "Space", "Tab", "Space", "Tab", "Space"])
    await page.keyboard.press(key);

  await expect(notice(page, "已达到每人限购数量")).toBeVisible();
  await expect(page.getByRole("checkbox", { checked: true })).toHaveCount(2);
  await expect(page.getByRole("region", { name: "已选座位" }).getByRole("listitem")).toHaveText([
    "Centre A排2座",
    "Centre A排4座",
  ]);
  await expectAccessible(page);

  await site.admin("PATCH", `/campaigns/${id}`, { perUserLimit: 1 });
  await expect(notice(page, "已为您调减")).toBeVisible();
  await expect(page.getByRole("checkbox", { checked: true })).toHaveCount(1);
});

test("named tickets need unused documents, which stay out of localStorage", async ({
  site,
  visitor,
}) => {
  const id = await aPerformance(site, { namedTickets: true });
  const holders = [{ name: "Bob", document: "E11111111" }];
  await site.order(id, "bob", { lines: [{ item: "floor", quantity: 1 }], holders });
  const page = await visitor(phone);
  await openAs(page, site, "ann", `/campaigns/${id}`);
  await button(page, "One more: Floor").click();
  await chooseFromList(page, [5]);
  await button(page, "Buy now").click();
  const [names, documents] = [page.getByLabel("Full name"), page.getByLabel("ID or passport")];

  await button(page, "Place order").click();
  await expect(names.first()).toBeFocused();
  await names.first().fill("Ann Lee");
  await documents.first().fill("E22222222");
  await names.last().fill("张三");
  await documents.last().fill("e 2222-2222");
  await expect(documents.last()).toHaveAccessibleDescription(/different document/);
  await documents.last().fill("e1111 1111");
  await button(page, "Place order").click();
  await expect(documents.last()).toHaveAccessibleDescription(/already has a ticket/);
  const own = await site.order(id, "ann", {
    lines: [{ item: "floor", quantity: 1 }],
    holders: [{ name: "Cy", document: "E44444444" }],
  });
  await documents.last().fill("E44444444");
  await button(page, "Place order").click();
  await expect(documents.last()).toHaveAccessibleDescription(/in your unpaid order/);
  await expect(page.getByRole("link", { name: "View order" })).toHaveAttribute(
    "href",
    `/orders/${own.no}`,
  );
  await expectAccessible(page);

  // The order arrives, and the page is reloaded before it hears so.
  await documents.last().fill("E33333333");
  const arrival = new Promise((resolve) => {
    page.route(orderCalls, (route) => resolve(route.fetch()), { times: 1 });
  });
  await button(page, "Place order").click();
  const order = await (await arrival).json();
  const stored = await page.evaluate(() => JSON.stringify(localStorage));
  await page.reload();

  await expect(page).toHaveURL(new RegExp(order.no));
  await confirm(site, order);
  await expect(tickets(page)).toContainText([
    /seat 5.*Ann Lee · \*+222.*Valid/,
    /Standing.*张三 · \*+333/,
  ]);
  expect(await page.evaluate(() => JSON.stringify(sessionStorage))).not.toContain("E22222222");
  expect(stored).toContain("A5");
  expect(stored).not.toContain("E22222222");
});
