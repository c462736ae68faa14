import { execFile } from "node:child_process";
import { readFileSync } from "node:fs";
import { promisify } from "node:util";
import { published } from "../support/beacon.ts";
import { button, confirm, fillAddress, heading, inSeconds, openAs, updates } from "./shop-steps.ts";
import { expect, expectAccessible, phone, test } from "./support/fixtures.ts";

const region = (page, name) => page.getByRole("region", { name, exact: true });

function enter(site, id, userId, body) {
  const headers = { "idempotency-key": crypto.randomUUID() };
  const entry = { item: "a", quantity: 1, ...body };
  return site.call(site.tokenFor(userId), "POST", `/v1/campaigns/${id}/entries`, entry, headers);
}

async function payForOffer(page) {
  await button(page, "View the offer and pay").click();
  await expect(page.getByText("This order is an offer")).toBeVisible();
  await button(page, "Pay with play money").click();
  await button(page, "Pay").click();
  await expect(heading(page, "Confirmed")).toBeVisible();
}

test("a party waits for seats, lets an offer lapse, and pays for the next", async ({
  launch,
  visitor,
}) => {
  const site = await launch("emptyDemo");
  const seats = [1, 2, 3].map((number) => ({ id: `A${number}`, section: "Box", row: "A", number }));
  const id = await site.sale({
    kind: "ticketing",
    currency: "USD",
    perUserLimit: 2,
    holdSeconds: 3000,
    waitlist: { offerSeconds: 600 },
    rules: { startsAt: "2099-03-01T11:30:00Z", namedTickets: true },
    fees: [{ key: "booking", name: "Booking fee", perUnit: 500 }],
    items: [{ key: "a", name: "Box", price: 5000, seats }],
  });
  const holder = (name) => ({ name, document: `E1234567${name}` });
  const take = (name, seat) =>
    site.order(id, name, { lines: [{ item: "a", seats: [seat] }], holders: [holder(name)] });
  const cancel = ({ no, userId }) =>
    site.call(site.tokenFor(userId), "POST", `/v1/orders/${no}/cancel`, {});
  const [left, middle, right] = [
    await take("lee", "A1"),
    await take("max", "A2"),
    await take("ray", "A3"),
  ];
  await confirm(site, middle);
  await enter(site, id, "bob", { quantity: 2, holders: [holder("bob"), holder("bea")] });

  const page = await visitor(phone);
  const mine = region(page, "Your place on the waiting list");
  const join = () => button(page, "Join the waiting list").click();
  const allowSplit = () => page.getByLabel("I will take seats that are not side by side").check();
  async function checkOutTwo(label) {
    await page.getByLabel("Quantity of Box").fill("2");
    await page.keyboard.press("Tab");
    await button(page, label).click();
    for (const [at, name] of ["Ann", "Al"].entries()) {
      await page.getByLabel("Full name").nth(at).fill(name);
      await page.getByLabel("ID or passport number").nth(at).fill(holder(name).document);
    }
  }
  await openAs(page, site, "ann", `/campaigns/${id}`);
  await checkOutTwo("Join the waiting list");
  await expect(page.getByText(/Total if offered\s*\$110.00/)).toBeVisible();
  await allowSplit();
  await expectAccessible(page);
  await join();
  await expect(mine).toContainText(/Box × 2\s*Your place\s*2/);
  await expectAccessible(page);

  // The two free seats are apart, so they pass over the party ahead.
  await cancel(left);
  await cancel(right);
  await expect(mine).toContainText(/Your turn has come.*Time left to pay\s*00:(09|10)/);
  await expect(updates(page)).toContainText("Your turn has come: Box.");
  await site.advance({ seconds: 601 }, page);
  await expect(mine).toContainText("Your offer has lapsed, because it was not paid in time.");

  await page.getByRole("radio", { name: "Best available" }).check();
  await checkOutTwo("Buy now");
  await button(page, "Place order").click();
  await expect(page.getByText("There are not that many seats side by side")).toBeVisible();
  await join();
  await allowSplit();
  await join();
  await expect(page.getByText("It is on sale now, so there is no need to wait.")).toBeVisible();
  const again = await take("lee", "A1");
  await join();
  await expect(mine).toContainText("You are on the waiting list.");
  await cancel(again);
  await payForOffer(page);
  await expect(region(page, "Your tickets").getByRole("listitem")).toContainText([
    "seat 1",
    "seat 3",
  ]);
});

test("a shopper registers, enters a ballot, checks its draw and pays", async ({
  launch,
  visitor,
}) => {
  const site = await launch("emptyDemo");
  const variant = (Size, stock) => ({
    ...{ key: Size, name: `Runner ${Size}`, price: 10_000, stock },
    ...{ product: "runner", options: { Size } },
  });
  const id = await site.sale({
    currency: "USD",
    perUserLimit: 2,
    opensAt: inSeconds(1500),
    waitingRoom: { admitPerSecond: 50 },
    registration: { closesAt: inSeconds(600) },
    ballot: { entriesCloseAt: inSeconds(600), reviewSeconds: 600, offerSeconds: 900 },
    shipping: { price: 1000 },
    products: [{ key: "runner", name: "Runner" }],
    items: [variant("41", 1), variant("42", 2)],
  });
  const address = {
    recipient: "Bob",
    phone: "13800138000",
    city: "Hangzhou",
    street: "2 Tea Street",
  };
  for (const userId of ["bob", "cat"]) {
    await site.call(site.tokenFor(userId), "POST", `/v1/campaigns/${id}/reminder`, {});
    await enter(site, id, userId, { item: "41", address });
  }
  const page = await visitor(phone);
  const [mine, registration] = [region(page, "Your ballot entry"), region(page, "Registration")];
  async function saved(control) {
    const [download] = await Promise.all([page.waitForEvent("download"), control.click()]);
    return download.path();
  }
  async function enterFor(size) {
    await page.getByRole("radio", { name: size }).check();
    await button(page, "Enter the ballot").click();
    await fillAddress(page);
    await button(page, "Enter the ballot").click();
  }

  await openAs(page, site, "ann", "/");
  await page.getByRole("link", { name: /Ballot\s*Entries close in/ }).click();
  await enterFor("41");
  await expect(page.getByText("This is only for people who registered in time")).toBeVisible();
  await expect(region(page, "Waiting room")).toBeHidden();
  await button(page, "See registration").click();
  await button(page, "Register").click();
  await expect(registration).toContainText(/You are registered.*Your reminder is set/);
  const calendar = await saved(page.getByRole("link", { name: "Add to calendar" }));
  expect(readFileSync(calendar, "utf8")).toContain("SUMMARY:Phone drop");
  await enterFor("41");
  await expect(button(page, "You have entered")).toBeDisabled();
  await button(page, "Withdraw").click();
  await button(page, "Yes, withdraw").click();
  await expect(mine).toContainText("You gave up this entry.");
  await enterFor("42");
  await expect(mine).toContainText(/You are in the ballot.*Runner 42 × 1/);
  await expectAccessible(page);

  await site.advance({ seconds: 600 }, page);
  await expect(region(page, "Ballot")).toContainText("Entries have closed.");
  await site.advance({ seconds: 600 }, page);
  await expect(mine).toContainText(/Your turn has come.*Rank/);
  const [rank] = /[\d,]{9,}/.exec(await mine.textContent());

  await page.getByRole("link", { name: "Check the draw" }).click();
  await button(page, "Check my rank").click();
  await expect(page.getByText(`Your rank works out as ${rank},`)).toBeVisible();
  await expect(page.getByText("which this browser noted while entries were open")).toBeVisible();
  await button(page, "Check the whole list").click();
  await expect(page.getByText("The digest matches all 3 entries")).toBeVisible();
  await expectAccessible(page);
  const record = await saved(button(page, "Save the record"));
  const verify = ["dist/cli/main.js", "verify-ballot", "--file", record];
  const { stdout } = await promisify(execFile)(process.execPath, verify);
  expect(stdout).toContain("Entries checked: 3. Mismatches: 0.");
  const { ballot, entries } = JSON.parse(readFileSync(record, "utf8"));
  expect(entries.map(({ item }) => item)).toEqual(["41", "41", "42"]);
  await page.route("**/ballot/entries*", (route) =>
    route.fulfill({ json: { data: entries.slice(0, 2), nextCursor: null } }),
  );
  await button(page, "Check the whole list").click();
  await expect(page.getByRole("status")).toContainText(
    /do not match the digest.*Your entry is not in the list/,
  );

  // The signature of a published round is verified in the browser.
  for (const [round, isGenuine] of [
    [published.round, true],
    [published.round + 1, false],
  ]) {
    const beacon = { round, signature: published.signature, at: ballot.drawnAt, overdue: false };
    await page.route("**/v1/campaigns/*/ballot", (route) =>
      route.fulfill({ json: { ...ballot, beacon } }),
    );
    await page.reload();
    await button(page, "Check my rank").click();
    await expect(page.getByText("The seed does not match the commitment.")).toBeVisible();
    await expect(page.getByText("signature is not genuine")).toBeVisible({ visible: !isGenuine });
  }

  await page.goBack();
  await payForOffer(page);
});
