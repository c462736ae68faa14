import { button, heading, openAs, openCheckout, recordOrders } from "./shop-steps.ts";
import { expect, phone, test } from "./support/fixtures.ts";

/**
 * Taps a button, and gives a function that taps the same spot again, whatever is there by then.
 * The page's clock moves only between taps, so a slow machine taps as fast as any.
 */
async function startTapping(page, name) {
  await button(page, name).click({ trial: true });
  const { x, y, width, height } = await button(page, name).boundingBox();
  await page.clock.pauseAt((await page.evaluate(() => Date.now())) + 5000);
  async function tapAfter(ms) {
    await page.clock.runFor(ms);
    await page.touchscreen.tap(x + width / 2, y + height / 2);
  }
  await tapAfter(1);
  return tapAfter;
}

test("a double tap on Buy now stops at the checkout, but hammering on is not shut out", async ({
  site,
  visitor,
}) => {
  const page = await visitor(phone);
  const sent = recordOrders(page);
  await page.clock.install();
  await openAs(page, site, "ann", `/campaigns/${await site.sale()}`);

  const tapAfter = await startTapping(page, "Buy now");
  await expect(heading(page, "Checkout")).toBeVisible();
  await tapAfter(300);
  await expect(button(page, "Place order")).toBeEnabled();
  expect(sent).toEqual([]);

  await tapAfter(300);
  await expect(heading(page, "Awaiting payment")).toBeVisible();
});

test("hammering Place order ends on the order, until the thumb pauses", async ({
  site,
  visitor,
}) => {
  const page = await visitor(phone);
  await page.clock.install();
  await openCheckout(page, site, await site.sale());

  const tapAfter = await startTapping(page, "Place order");
  await expect(heading(page, "Awaiting payment")).toBeVisible();
  for (let taps = 0; taps < 10; taps++) await tapAfter(150);
  await expect(heading(page, "Awaiting payment")).toBeVisible();

  await tapAfter(1000);
  await expect(heading(page, "My account")).toBeVisible();
});
