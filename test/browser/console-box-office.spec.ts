import { button, field, fill, finishDialog, heading, password, signIn } from "./support/console.ts";
import { expect, expectAccessible, laptop, test } from "./support/fixtures.ts";

test("a cashier sells seats for cash through a reload and a change of price, prints them, and ends the shift", async ({
  site,
  visitor,
}) => {
  const seats = [1, 2, 3, 4].map((number) => ({
    id: `A${number}`,
    section: "Stalls",
    row: "A",
    number,
  }));
  const priceTypes = [{ key: "child", name: "Child", price: 1000 }];
  const id = await site.sale({
    kind: "ticketing",
    title: "Tonight",
    currency: "USD",
    perUserLimit: 1,
    fees: [{ key: "booking", name: "Booking fee", perOrder: 150 }],
    items: [
      { key: "a", name: "Stalls", price: 2000, seats, priceTypes },
      { key: "floor", name: "Floor", price: 500, stock: 5 },
    ],
  });
  await site.admin("POST", "/operators", {
    username: "cat",
    name: "Cat",
    role: "cashier",
    password,
  });
  const page = await visitor(laptop);
  await page.goto(`${site.url}/console/`);
  await signIn(page, "cat");
  await expect(heading(page, "Box office")).toBeVisible();

  await fill(page, { "Seat numbers": "1-2" });
  await button(page, "Select").click();
  await fill(page, { "$10.00 · Child": 1, "$5.00": 1 });
  await expectAccessible(page);
  await site.admin("POST", `/campaigns/${id}/seats/block`, { seats: ["A1"] });
  await button(page, "Hold and total").click();
  await expect(page.getByRole("alert")).toContainText("just taken some of these seats");
  await button(page, "Hold and total").dblclick();
  await expect(heading(page, "To pay: $36.50")).toBeVisible();

  await site.admin("PATCH", `/campaigns/${id}/items/a`, { price: 9000 });
  await page.goto(`${site.url}/console/box-office`);
  await button(page, "Resume").click();
  await page.reload();
  await field(page, "Cash received (USD)").fill("30");
  await button(page, "Record $36.50 in cash").click();
  await expect(page.getByText("That is $6.50 short.")).toBeVisible();
  await field(page, "Cash received (USD)").fill("50");
  await expect(page.getByText("That is $6.50 short.")).toBeHidden();
  await expectAccessible(page);
  await button(page, "Record $36.50 in cash").dblclick();
  const print = page.getByRole("link", { name: "Print" });
  await expect(print).toBeVisible();
  await expect(page.getByText("$13.50")).toBeVisible();
  const printed = await page.request.get(new URL(await print.getAttribute("href"), site.url).href);
  expect((await printed.body()).subarray(0, 5).toString()).toBe("%PDF-");

  await button(page, "Next sale").click();
  await button(page, "End shift").click();
  await finishDialog(page, "End shift");
  const shift = page.getByRole("region", { name: "Your shift" });
  await expect(shift).toContainText("These are its final totals");
  await expect(shift).toContainText(/Orders\s*1\s*Tickets\s*3\s*Cash\s*\$36\.50/);
});
