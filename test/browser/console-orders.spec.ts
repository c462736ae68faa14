import { readFileSync } from "node:fs";
import {
  button,
  choose,
  createOwner,
  fill,
  finishDialog,
  link,
  markup,
  row,
} from "./support/console.ts";
import { expect, expectAccessible, laptop, test } from "./support/fixtures.ts";

test("orders are found by number, person, status and campaign, and exported", async ({
  site,
  visitor,
}) => {
  const page = await visitor(laptop);
  await createOwner(page, site);
  const [phones, tickets] = [await site.sale(), await site.sale({ title: "Tickets" })];
  const first = await site.order(phones, "buyer-1");
  const second = await site.order(phones, "buyer-2");
  const third = await site.order(tickets, "buyer-2");
  await site.admin("POST", `/orders/${second.no}/cancel`);
  const numbers = page.locator("tbody code");
  async function search(text) {
    await page.getByRole("searchbox").fill(text);
    await page.keyboard.press("Enter");
  }

  await link(page, "Orders").click();
  await expect(numbers).toHaveText([third.no, second.no, first.no]);
  await expectAccessible(page);
  await search(` ${first.no.toLowerCase()} `);
  await expect(numbers).toHaveText([first.no]);
  await expect(page.getByRole("searchbox")).toHaveAttribute(
    "placeholder",
    /sign-in phone or email/,
  );
  await search("buyer-2");
  await expect(numbers).toHaveText([third.no, second.no]);
  await choose(page, "Campaign", "Tickets");
  await expect(numbers).toHaveText([third.no]);
  await choose(page, "Status", "Cancelled");
  await expect(page.getByText("No orders found.")).toBeVisible();
  await choose(page, "Campaign", "All campaigns");
  await page.reload();
  await expect(numbers).toHaveText([second.no]);

  await page.goto(`${site.url}/console/campaigns/${phones}/orders`);
  await expect(numbers).toHaveText([second.no, first.no]);
  await expectAccessible(page);
  const download = page.waitForEvent("download");
  await link(page, "Export all as CSV").click();
  expect(readFileSync(await (await download).path(), "utf8")).toContain(first.no);

  await button(page, "Export some dates").click();
  await fill(page, { "Last day": "2020-01-01" });
  const earlier = page.waitForEvent("download");
  await link(page, "Download").click();
  expect(readFileSync(await (await earlier).path(), "utf8")).toMatch(/^.*,total,.*\r\n$/);
});

test("an order is cancelled, paid late, fulfilled and refunded", async ({ site, visitor }) => {
  const page = await visitor(laptop);
  await createOwner(page, site);
  const id = await site.sale({ stock: 10 });
  const address = { recipient: "Recipient", phone: "555 0100", city: "Shanghai", street: markup };
  const { no } = await site.order(id, "buyer-1", { address, note: markup });
  const dialog = page.getByRole("dialog");
  await page.goto(`${site.url}/console/orders/${(await site.order(id, "buyer-2")).no}`);

  await button(page, "Cancel order").click();
  await expectAccessible(page);
  await finishDialog(page, "Cancel order");
  await expect(button(page, "Cancel order")).toHaveCount(0);
  await expect(button(page, "Confirm payment")).toHaveCount(0);

  await site.call(site.tokenFor("buyer-1"), "POST", `/v1/orders/${no}/cancel`, {});
  await page.goto(`${site.url}/console/orders/${no}`);
  await expect(page.getByText(markup)).toHaveCount(2);
  await button(page, "Confirm payment").click();
  await fill(dialog, { "Payment reference": "payment-1", "Amount received (CNY)": "39.99" });
  await button(dialog, "Confirm payment").click();
  await expect(dialog.getByRole("alert")).toContainText("That is not the order's amount");
  await expectAccessible(page);
  await fill(dialog, { "Payment reference": "payment-2", "Amount received (CNY)": "3999" });
  await finishDialog(page, "Confirm payment");

  await button(page, "Fulfil").click();
  await expect(dialog).toContainText("The tracking number cannot be added or changed afterwards.");
  await fill(dialog, { "Tracking number": "SF123" });
  await expectAccessible(page);
  await finishDialog(page, "Fulfil");

  await button(page, "Refund").click();
  await expect(dialog).toContainText(/CN¥3,999.00.*Return it yourself/);
  await dialog.getByText("Everything").click();
  await expect(dialog.getByRole("status")).toContainText("Back on sale: 1");
  await dialog.getByText("What can be sold again").click();
  await expect(dialog.getByRole("status")).toContainText("Already sent, so kept off sale: 1");
  await expectAccessible(page);
  await finishDialog(page, "Refund");

  await expect(page.getByRole("region", { name: "History" }).getByRole("listitem")).toHaveText([
    /Placed/,
    /Cancelled/,
    /Paid/,
    /Fulfilled/,
    /Refunded/,
  ]);
  await expect(row(page, "payment-2")).toContainText(/Confirmed a payment.*Owner \(owner\)/);
  const refused = /^Payment confirmation refused.*Reason for refusal: Wrong amount/;
  await expect(row(page, "payment-1")).toContainText(refused);
  await expect(row(page, "Fulfilled an order")).toContainText("SF123");
  await expectAccessible(page);
  expect((await site.admin("GET", `/campaigns/${id}`)).items).toMatchObject([
    { total: 9, sold: 0 },
  ]);

  await link(page, "Action log").click();
  await expect(row(page, "Created a campaign")).toBeVisible();
  await expect(row(page, "payment-1")).toContainText(refused);
  await page.getByRole("button", { name: "中文" }).click();
  await expect(row(page, "payment-1")).toContainText(/^确认收款被拒绝.*拒绝原因：金额不符/);
});
