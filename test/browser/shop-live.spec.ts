import { button, confirm, heading, inSeconds, openAs, openCheckout } from "./shop-steps.ts";
import { expect, phone, test } from "./support/fixtures.ts";

/** Waits until the page's countdown agrees with the real time left. */
async function expectCountdownTo(page, time) {
  async function errorSeconds() {
    const [hours, minutes, seconds] = (await page.getByRole("timer").innerText())
      .split(":")
      .map(Number);
    return Math.abs(hours * 3600 + minutes * 60 + seconds - (Date.parse(time) - Date.now()) / 1000);
  }
  await expect.poll(errorSeconds).toBeLessThan(2);
}

test("countdowns follow the server when the device's clock is ten minutes off", async ({
  site,
  visitor,
}) => {
  const opensAt = inSeconds(300);
  const upcoming = await site.sale({ opensAt });
  const order = await site.order(await site.sale(), "ann");
  const page = await visitor(phone);
  await page.clock.install({ time: Date.now() + 600_000 });

  await page.goto(`${site.url}/campaigns/${upcoming}`);
  await expectCountdownTo(page, opensAt);
  await page.clock.setSystemTime(Date.now() - 600_000);
  await expectCountdownTo(page, opensAt);

  await openAs(page, site, "ann", `/orders/${order.no}`);
  await expectCountdownTo(page, order.holdUntil);
});

test("a countdown is right again after the screen was locked", async ({ site, visitor }) => {
  const closesAt = inSeconds(3000);
  const id = await site.sale({ closesAt });
  const page = await visitor(phone);
  const setHidden = (value) =>
    page.evaluate((value) => {
      Object.defineProperty(document, "hidden", { value, configurable: true });
      document.dispatchEvent(new Event("visibilitychange"));
    }, value);
  await page.clock.install();
  await page.goto(`${site.url}/campaigns/${id}`);
  await expectCountdownTo(page, closesAt);

  // No timer runs, and both of the device's clocks come back wrong by the same amount.
  await setHidden(true);
  await page.clock.fastForward(600_000);
  await setHidden(false);

  await page.clock.runFor(200);
  await expectCountdownTo(page, closesAt);
});

test("the socket brings stock, pauses and an expired hold, with no polling", async ({
  site,
  visitor,
}) => {
  const id = await site.sale({ stock: 1 });
  const page = await visitor(phone);
  await openCheckout(page, site, id);
  await page.route(`**/v1/campaigns/${id}`, () => {});

  await site.admin("POST", `/campaigns/${id}/pause`);
  await expect(button(page, "Paused")).toBeDisabled();
  await site.admin("POST", `/campaigns/${id}/publish`);
  const rival = await site.order(id, "bob");
  await expect(page.getByText(/Held in unpaid orders/)).toBeVisible();
  await site.admin("POST", `/orders/${rival.no}/cancel`, {});
  await expect(page.getByText("Back in stock.")).toBeVisible();

  await site.admin("PATCH", `/campaigns/${id}`, { holdSeconds: 1 });
  await button(page, "Place order").click();
  await expect(heading(page, "Expired")).toBeVisible();
});

test("with no socket to be had, stock and orders are polled", async ({ launch, visitor }) => {
  const site = await launch("serve", ["--max-sockets", "0"]);
  const id = await site.sale();
  const page = await visitor(phone, { expected: /WebSocket connection.*503/ });
  await page.goto(`${site.url}/campaigns/${id}`);
  await expect(page.getByRole("radio", { name: /10 left/ })).toBeVisible();

  const order = await site.order(id, "ann");
  await expect(page.getByRole("radio", { name: /9 left/ })).toBeVisible();

  await openAs(page, site, "ann", "/orders");
  await expect(page.getByText("Awaiting payment")).toBeVisible();
  await confirm(site, order);
  await expect(page.getByText("Confirmed", { exact: true })).toBeVisible();
});

test("an open page follows stock, prices, limits and the close, and says what changed", async ({
  site,
  visitor,
}) => {
  const items = [{ key: "a", name: "Tea", price: 2000, stock: 3 }];
  const id = await site.sale({
    items,
    currency: "USD",
    perUserLimit: 3,
    closesAt: "2099-01-01T00:00:00Z",
  });
  const page = await visitor(phone);
  const status = page.getByRole("status");
  await openAs(page, site, "ann", `/campaigns/${id}`);
  await button(page, "One more: Tea").click({ clickCount: 2 });
  await expect(page.getByText("2099")).toBeVisible();

  await site.admin("PATCH", `/campaigns/${id}/items/a`, { stock: 2 });
  await expect(button(page, "Only 2 left")).toBeDisabled();
  await button(page, "Change to 2").click();
  await button(page, "Buy now").click();
  await expect(heading(page, "Checkout")).toBeVisible();

  await site.admin("PATCH", `/campaigns/${id}/items/a`, { price: 2500 });
  await expect(status).toContainText("The total was $40.00, and is now $50.00.");
  await page.reload();
  await expect(status).toContainText("The total was $40.00");

  await site.admin("PATCH", `/campaigns/${id}`, { perUserLimit: 1 });
  await expect(status).toContainText("it has been reduced. The total is now $25.00.");

  await page.getByRole("link", { name: "Change" }).click();
  await site.admin("POST", `/campaigns/${id}/close`);
  await expect(button(page, "Ended")).toBeDisabled();
  await expect(page.getByRole("radio")).toHaveCount(0);
  await expect(page.getByRole("main")).not.toContainText(/2099|left/);

  const tasks = [{ key: "a", name: "Deliver", price: 100 }];
  const board = await site.sale({ kind: "tasks", items: tasks });
  await site.admin("POST", `/campaigns/${board}/close`);
  await page.goto(`${site.url}/campaigns/${board}`);
  await expect(page.getByText("This board has closed.")).toBeVisible();
  await expect(page.getByRole("main")).not.toContainText(/open task|Deliver/);
});

test("a hold from another device is not put down to others, and is found on return", async ({
  site,
  visitor,
}) => {
  const id = await site.sale({ stock: 1 });
  const page = await visitor(phone);
  const askedForOrders = page.waitForResponse(/\/v1\/orders\?/);
  await openCheckout(page, site, id);
  await askedForOrders;

  await site.order(id, "ann");

  await expect(page.getByText("Held in unpaid orders")).toBeVisible();
  await page.evaluate(() => dispatchEvent(new Event("focus")));
  await expect(page.getByText("You have an unpaid order for")).toBeVisible();
});

test("a second tab knows the shopper's own hold, and links to it", async ({ site, visitor }) => {
  const id = await site.sale({ stock: 1 });
  const page = await visitor(phone);
  const other = await page.context().newPage();
  await openCheckout(page, site, id);
  await other.goto(`${site.url}/campaigns/${id}`);
  await expect(button(other, "Buy now")).toBeVisible();

  await button(page, "Place order").click();

  await expect(other.getByText("You have an unpaid order for")).toBeVisible();
  await other.getByRole("link", { name: "View order" }).click();
  await expect(heading(other, "Awaiting payment")).toBeVisible();
});
