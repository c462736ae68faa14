import {
  button,
  confirm,
  fillAddress,
  heading,
  inSeconds,
  openAs,
  openCheckout,
  ordersOf,
  recordOrders,
} from "./shop-steps.ts";
import { expect, expectAccessible, laptop, phone, test } from "./support/fixtures.ts";

const teas = [
  { key: "green", name: "Green", price: 1000, stock: 50 },
  { key: "white", name: "White", price: 250, stock: 50, perUserLimit: 1 },
];

test("several items go in one order, within the limits, and it is followed to delivery", async ({
  site,
  visitor,
}) => {
  await site.admin("PATCH", "/shop", { contact: "Pay at the counter." });
  const id = await site.sale({ items: teas, perUserLimit: 3, rules: { requiresAddress: true } });
  const page = await visitor(phone);
  await openAs(page, site, "ann", "/");
  await page.getByRole("link", { name: /Phone drop/ }).click();

  await button(page, "One more: White").click();
  await expect(button(page, "One more: White")).toBeDisabled();
  await page.getByLabel("Quantity of Green").fill("9");
  await page.getByLabel("Quantity of Green").blur();
  await expect(page.getByLabel("Quantity of Green")).toHaveValue("2");
  await expectAccessible(page);

  await button(page, "Buy now").click();
  await button(page, "Place order").click();
  await expect(page.getByLabel("Recipient")).toBeFocused();
  await expect(page.getByText("Please fill this in.")).toHaveCount(3);
  await expectAccessible(page);
  await fillAddress(page);
  await page.getByLabel("Note to the shop").fill("Ring twice");
  await button(page, "Place order").click();

  await expect(heading(page, "Awaiting payment")).toBeVisible();
  await expect(page.getByText("Pay at the counter.")).toBeVisible();
  await expect(page.getByRole("timer")).toHaveText(/^00:0[45]:\d\d$/);
  await expectAccessible(page);
  const [order] = await ordersOf(site, id);
  expect(order).toMatchObject({ amount: 2250, note: "Ring twice", address: { city: "Hangzhou" } });

  await confirm(site, order);
  await expect(heading(page, "Confirmed")).toBeVisible();
  await site.admin("POST", `/orders/${order.no}/fulfil`, { trackingNumber: "SF-1234" });
  await expect(page.getByText("SF-1234")).toBeVisible();
  await expect(page.locator("time")).toHaveText([/GMT\+8/, /GMT\+8/, /GMT\+8/]);

  await fetch(`${site.url}/v1/admin/campaigns/${id}/import/tracking`, {
    method: "POST",
    headers: { authorization: `Bearer ${site.adminKey}`, "content-type": "text/csv" },
    body: `no,tracking\n${order.no},SF-5678`,
  });
  await site.admin("PATCH", `/campaigns/${id}`, { title: "Tea drop" });
  await expect(page.getByText("SF-5678")).toBeVisible();
  await expect(page.getByRole("heading", { name: "Tea drop" })).toBeVisible();
});

test("a checkout filled in early buys with one tap at the opening, on a fast clock", async ({
  site,
  visitor,
}) => {
  const id = await site.sale({ opensAt: inSeconds(3600), rules: { requiresAddress: true } });
  const page = await visitor(phone);
  await page.clock.install({ time: Date.now() + 600_000 });
  const sent = recordOrders(page);
  await openCheckout(page, site, id);
  await expect(page.getByText("Complete the address before the sale opens.")).toBeVisible();
  await fillAddress(page);
  await page.keyboard.press("Enter");
  await expect(page.getByRole("button", { name: /Opens in/ })).toBeDisabled();

  await site.admin("PATCH", `/campaigns/${id}`, { opensAt: inSeconds(2) });
  await button(page, "Place order").click();

  await expect(heading(page, "Awaiting payment")).toBeVisible();
  expect(sent).toHaveLength(1);
});

test("the keyboard alone chooses, buys and cancels", async ({ site, visitor }) => {
  const id = await site.sale({ items: teas });
  const page = await visitor(laptop);
  async function tabTo(control) {
    await control.waitFor();
    for (let presses = 0; presses < 25; presses++) {
      await page.keyboard.press("Tab");
      if (await control.evaluate((element) => element === document.activeElement)) break;
    }
    await expect(control).toBeFocused();
    await expect(control).toHaveCSS("outline-style", "solid");
  }
  async function press(control) {
    await tabTo(control);
    await page.keyboard.press("Enter");
  }
  await openAs(page, site, "ann", "/");

  await press(page.getByRole("link", { name: /Phone drop/ }));
  await tabTo(page.getByRole("radio", { name: /Green/ }));
  await page.keyboard.press("ArrowDown");
  await press(button(page, "Buy now"));
  await press(button(page, "Place order"));
  await press(button(page, "Cancel order"));
  await press(button(page, "Yes, cancel it"));

  await expect(heading(page, "Cancelled")).toBeVisible();
  expect(await ordersOf(site, id)).toMatchObject([
    { status: "cancelled", lines: [{ item: "white" }] },
  ]);
});

test("a shopper at the limit is pointed to the order that they have", async ({ site, visitor }) => {
  const id = await site.sale();
  await site.order(id, "ann");
  const page = await visitor(phone);
  await openCheckout(page, site, id);

  await button(page, "Place order").click();

  await expect(page.getByText("over the limit per person")).toBeVisible();
  await page.getByRole("link", { name: "View order" }).click();
  await expect(heading(page, "Awaiting payment")).toBeVisible();
  await expectAccessible(page);
});

test("Enter moves through the address, and a short phone is caught", async ({ site, visitor }) => {
  const id = await site.sale({ rules: { requiresAddress: true } });
  const page = await visitor(phone);
  const sent = recordOrders(page);
  await openCheckout(page, site, id);
  await fillAddress(page);

  await page.keyboard.press("Enter");
  await expect(page.getByLabel("City")).toBeFocused();
  await page.getByLabel("Country").press("Enter");
  await page.keyboard.press("Enter");
  await expect(page.getByLabel("Note to the shop")).toHaveValue("\n");
  await page.getByLabel("Phone", { exact: true }).fill("138-00 abc");
  await button(page, "Place order").click();

  await expect(page.getByText("Please give the whole phone number.")).toBeVisible();
  await expect(page.getByLabel("Phone", { exact: true })).toBeFocused();
  expect(sent).toEqual([]);
});
