import { button, confirm, heading, openAs } from "./shop-steps.ts";
import { createOwner, fill, finishDialog, row } from "./support/console.ts";
import { expect, expectAccessible, laptop, phone, test } from "./support/fixtures.ts";

const tickets = (page, name = "Your tickets") =>
  page.getByRole("region", { name, exact: true }).getByRole("listitem");
const codes = (page) => page.getByText(/^(\w{4} ){3}\w{4}$/);
const stored = (page) => page.evaluate(() => JSON.stringify(localStorage));

/** Ann's paid order for seats 1 and 2. */
async function twoTickets(site, rules, body) {
  const seats = [1, 2].map((number) => ({ id: `A${number}`, section: "Centre", row: "A", number }));
  const id = await site.sale({
    kind: "ticketing",
    title: "Concert",
    perUserLimit: 4,
    rules: { venue: "Town Hall", startsAt: "2099-03-01T11:30:00Z", ...rules },
    items: [{ key: "a", name: "Stalls", price: 20_000, seats }],
  });
  return confirm(site, await site.order(id, "ann", { lines: [{ seats: ["A1", "A2"] }], ...body }));
}

async function makeLink(page, seat) {
  await button(page, "Choose tickets to give").click();
  const panel = page.getByRole("region", { name: "Give tickets to someone" });
  await panel.getByRole("checkbox", { name: seat }).check();
  await button(page, "Make a link for 1 ticket").dblclick();
  return page.getByLabel("Transfer link").inputValue();
}

test("a ticket is given to a friend by a link, and an operator looks after it", async ({
  launch,
  visitor,
}) => {
  const site = await launch("emptyDemo");
  const holders = [
    { name: "Ann Lee", document: "E11111111" },
    { name: "Al Lee", document: "E22222222" },
  ];
  const rules = { transfers: true, namedTickets: true, shopperRefunds: true };
  const order = await twoTickets(site, rules, { holders });
  const [ann, bob] = [await visitor(phone), await visitor(phone)];
  const asked = [];
  bob.on("request", (request) => asked.push(request.url()));

  await openAs(ann, site, "ann", `/orders/${order.no}`);
  const withdrawn = await makeLink(ann, "seat 1");
  await ann.reload();
  await expect(tickets(ann)).toContainText(["Offered", "Valid"]);
  await expectAccessible(ann);
  await button(ann, "Take the link back").click();
  await button(ann, "Yes, take it back").click();
  await expect(tickets(ann)).toContainText(["Valid", "Valid"]);
  await bob.goto(withdrawn);
  await expect(heading(bob, "The sender took this link back")).toBeVisible();

  const link = await makeLink(ann, "seat 2");
  await bob.goto(link);
  await expect(bob.getByText("Centre, row A, seat 2")).toBeVisible();
  await button(bob, "Sign in to accept").click();
  await button(bob, "Continue as a guest").click();
  await expect(heading(bob, "Who is going")).toBeVisible();
  await bob.reload();
  await fill(bob, { "Full name": "Bob Wu", "ID or passport number": "E11111111" });
  await button(bob, "Accept 1 ticket").click();
  await expect(bob.getByText("This document already has a ticket")).toBeVisible();
  await expectAccessible(bob);
  await fill(bob, { "ID or passport number": "E33333333" });
  await button(bob, "Accept 1 ticket").dblclick();

  await expect(tickets(bob, "Concert")).toContainText([/seat 2.*Bob Wu.*Valid/]);
  expect(asked.join()).not.toContain(link.split(".").at(-1));
  const code = await codes(bob).innerText();
  expect(code.replaceAll(" ", "")).not.toBe(order.tickets[1].code);
  const download = bob.waitForEvent("download");
  await button(bob, "Download PDF").click();
  expect((await download).suggestedFilename()).toBe(`tickets-${order.no}.pdf`);
  await expect(tickets(ann)).toContainText(["Valid", "Given away"]);
  await expect(codes(ann)).toHaveCount(1);
  await expect(ann.getByRole("checkbox")).toHaveCount(1);
  expect(await stored(ann)).not.toContain(order.tickets[1].code);

  const staff = await visitor(laptop);
  await createOwner(staff, site);
  await staff.goto(`${site.url}/console/orders/${order.no}`);
  const given = row(staff, "Bob Wu");
  await expect(given).toContainText("from ann to");
  await button(given, "Correct").click();
  await fill(staff, { "Full name": "Bob Wu Jr" });
  await finishDialog(staff, "Correct");
  await button(given, "Reissue").click();
  await finishDialog(staff, "Reissue");
  await expect(row(staff, "Reissued a ticket")).toBeVisible();
  await bob.getByRole("link", { name: "My orders" }).first().click();
  await bob.getByRole("link", { name: "Tickets you received" }).click();
  await expect(tickets(bob, "Concert")).toContainText(["Bob Wu Jr"]);
  await expect(codes(bob)).not.toHaveText(code);

  await button(staff, "Refund").click();
  await staff.getByText("Some tickets").click();
  await staff.getByRole("dialog").getByText("row A, seat 2").click();
  await finishDialog(staff, "Refund");
  await bob.reload();
  await expect(heading(bob, "No tickets here")).toBeVisible();
  expect(await stored(bob)).not.toContain("Bob Wu");
});

test("tickets that were opened show with no connection, until they are no longer the shopper's", async ({
  site,
  visitor,
}) => {
  const order = await twoTickets(site);
  const page = await visitor(phone, {
    expected: /ERR_INTERNET_DISCONNECTED|ERR_FAILED|preload CSS|dynamically imported/,
  });
  const context = page.context();
  await openAs(page, site, "ann", "/orders");
  await expect(page.getByRole("link", { name: /Concert/ })).toBeVisible();
  expect(await page.evaluate(() => navigator.serviceWorker.getRegistrations())).toEqual([]);
  await page.getByRole("link", { name: /Concert/ }).click();
  await expect(codes(page)).toHaveCount(2);
  await page.waitForFunction(() => navigator.serviceWorker.controller);

  // Only what the worker keeps may be relied on.
  await (await context.newCDPSession(page)).send("Network.clearBrowserCache");
  await context.setOffline(true);
  await page.reload();
  await expect(tickets(page, "Concert")).toContainText([/seat 1.*Valid/, /seat 2.*Valid/]);
  await expect(page.getByRole("img", { name: "QR code" }).locator("path")).toHaveCount(2);
  await expect(page.getByText("Last checked")).toBeVisible();
  await expectAccessible(page);

  await context.setOffline(false);
  await site.admin("POST", `/orders/${order.no}/refund`, {
    reference: "r",
    tickets: [order.tickets[0].id],
  });
  const ticketId = order.tickets[1].id;
  const { code } = await site.admin("POST", `/orders/${order.no}/tickets/reissue`, { ticketId });
  await page.goto(`${site.url}/account`);
  await expect.poll(() => stored(page)).toContain(code);
  await context.setOffline(true);
  const tab = await context.newPage();
  await tab.goto(site.url);
  await expect(codes(tab)).toHaveText([code.match(/.{4}/g).join(" ")]);

  await context.setOffline(false);
  await button(page, "Sign out").click();
  await expect(codes(tab)).toHaveCount(0);
  await expect.poll(() => stored(page)).not.toContain(code);

  await openAs(page, site, "ann", `/orders/${order.no}`);
  await expect.poll(() => stored(page)).toContain(code);
  await page.evaluate(() => localStorage.removeItem("rushgate:token"));
  await context.setOffline(true);
  await tab.goto(`${site.url}/orders`);
  await expect(codes(tab)).toHaveCount(1);
  await context.setOffline(false);
  await openAs(page, site, "bob", "/account");
  await expect.poll(() => stored(page)).not.toContain(code);
});
