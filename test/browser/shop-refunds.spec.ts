import { startStripe, startWechatPay } from "../support/providers/index.ts";
import { button, confirm, heading, openAs, openOrder, updates } from "./shop-steps.ts";
import { expect, expectAccessible, laptop, phone, test } from "./support/fixtures.ts";

function startPayment(site, { no }, provider = "wechat") {
  return site.call(site.tokenFor("ann"), "POST", `/v1/orders/${no}/payments`, { provider });
}

const refunds = (page) => page.locator("section", { has: heading(page, "Refunds") });

test("late money for sold stock goes back, and the page says why", async ({
  siteWith,
  visitor,
}) => {
  const [site, wechat] = await siteWith(startWechatPay);
  const page = await visitor(phone);
  const order = await openOrder(page, site, { stock: 1 });
  const payment = await startPayment(site, order);
  await site.call(site.tokenFor("ann"), "POST", `/v1/orders/${order.no}/cancel`, {});
  await confirm(site, await site.order(order.campaignId, "bob"));

  wechat.refundOutcome = "refused";
  await wechat.pay(payment, { evenIfClosed: true });
  await wechat.notify(payment);

  await expect(updates(page)).toContainText(/Refund of CN¥3,999.00.*the items had gone/);
  await expect(refunds(page)).toContainText(/Being handled by the shop.*the items had gone/);
  await expectAccessible(page);
  wechat.recover();
  const [refund] = (await site.admin("GET", "/refunds")).data;
  await site.admin("POST", `/refunds/${refund.id}/retry`, {});
  await page.reload();
  await expect(refunds(page)).toContainText("Returned");
});

test("a shopper refunds what is left of an order, where the sale allows it", async ({
  siteWith,
  visitor,
}) => {
  // WeChat Pay would make the second refund wait a minute.
  const [site, stripe] = await siteWith(startStripe);
  stripe.notifyUrl = `${site.url}/v1/hooks/stripe`;
  const page = await visitor(laptop);
  const terms = { perUserLimit: 3, rules: { shopperRefunds: true } };
  const order = await openOrder(page, site, terms, { lines: [{ item: "a", quantity: 3 }] });
  const payment = await startPayment(site, order, "stripe");
  await stripe.pay(payment);
  await stripe.notify(payment);
  await site.admin("POST", `/orders/${order.no}/refund`, {
    lines: [{ item: "a", quantity: 1 }],
    reference: "one",
  });
  await expect(page.getByText("1 refunded")).toBeVisible();

  await button(page, "Get a refund").click();
  await expect(page.getByRole("alert")).toContainText("a refund of CN¥7,998.00");
  await expectAccessible(page);
  await button(page, "Yes, refund it").click();

  await expect(heading(page, "Refunded")).toBeVisible();
  await expect(refunds(page).getByRole("listitem")).toContainText([
    /Returned.*The shop made this refund.*× 1/,
    /Returned.*You asked for this refund.*× 2/,
  ]);
  expect(stripe.refunded()).toBe(order.amount);
  await page.getByRole("link", { name: "Phone drop" }).click();
  await expect(page.getByText("From your order’s page")).toBeVisible();
  await site.admin("POST", `/campaigns/${order.campaignId}/cancel`, {});
  await expect(page.getByText("The shop has cancelled this sale.")).toBeVisible();
});

test("a notice shows once on any page, and an old one never", async ({ site, visitor }) => {
  const old = await site.order(await site.sale(), "ann");
  await confirm(site, old);
  const order = await site.order(await site.sale(), "ann");
  const page = await visitor(phone);
  const link = updates(page).getByRole("link", { name: "View order" });
  await openAs(page, site, "ann", "/account");
  await expect(page.getByText("Account ID: ann")).toBeVisible();

  await confirm(site, order);

  await expect(link).toHaveAttribute("href", `/orders/${order.no}`);
  await expect(updates(page)).toContainText("Your order is confirmed.");
  await expectAccessible(page);
  await page.goto(`${site.url}/orders`);
  await expect(page.getByText("Confirmed", { exact: true })).toHaveCount(2);
  await expect(link).toHaveCount(0);

  await site.admin("POST", `/orders/${old.no}/refund`, {});
  await link.click();
  await expect(heading(page, "Refunded")).toBeVisible();
  await expect(updates(page)).toBeEmpty();
});
