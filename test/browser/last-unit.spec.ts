import { button, heading, openCheckout, orderCalls, ordersOf } from "./shop-steps.ts";
import { createAndPublishSale, createOwner } from "./support/console.ts";
import { expect, expectAccessible, laptop, phone, test } from "./support/fixtures.ts";

/** Keeps each page's order back until all have been sent, so that they truly race. */
async function startTogether(pages) {
  const waiting = [];
  async function keepBack(route) {
    if (waiting.push(route) === pages.length)
      await Promise.all(waiting.map((one) => one.continue()));
  }
  for (const page of pages) await page.route(orderCalls, keepBack, { times: 1 });
  await Promise.all(pages.map((page) => button(page, "Place order").click()));
}

test("two phones race for the last unit, and it goes to the other when the hold ends", async ({
  site,
  visitor,
}) => {
  const operator = await visitor(laptop);
  await createOwner(operator, site);
  const id = await createAndPublishSale(operator, { title: "Last one", stock: 1, holdSeconds: 12 });
  const phones = { ann: await visitor(phone), bob: await visitor(phone) };
  for (const [userId, page] of Object.entries(phones)) await openCheckout(page, site, id, userId);

  await startTogether(Object.values(phones));

  await expect.poll(() => ordersOf(site, id)).toHaveLength(1);
  const [{ userId: first }] = await ordersOf(site, id);
  const second = first === "ann" ? "bob" : "ann";
  const [winner, loser] = [phones[first], phones[second]];
  await expect(heading(winner, "Awaiting payment")).toBeVisible();
  await expect(loser.getByText(/Held in unpaid orders.*may come back/)).toBeVisible();
  await expect(button(loser, "Waiting for stock")).toBeDisabled();
  await site.admin("PATCH", `/campaigns/${id}`, { holdSeconds: 300 });

  // Neither page is reloaded: both learn of the expiry by themselves.
  await expect(heading(winner, "Expired")).toBeVisible({ timeout: 40_000 });
  await button(loser, "Place order").click();

  await expect(heading(loser, "Awaiting payment")).toBeVisible();
  expect(await ordersOf(site, id)).toMatchObject([
    { userId: first, status: "expired" },
    { userId: second, status: "held" },
  ]);
  expect(await site.admin("GET", `/campaigns/${id}/audit`)).toEqual({ ok: true, problems: [] });
  for (const page of [operator, winner, loser]) await expectAccessible(page);
});
