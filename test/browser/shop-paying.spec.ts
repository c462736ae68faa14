import { devices } from "@playwright/test";
import { startAlipay, startStripe, startWechatPay } from "../support/providers/index.ts";
import { button, heading, openOrder, paymentsOf } from "./shop-steps.ts";
import { expect, expectAccessible, laptop, phone, test } from "./support/fixtures.ts";

test("play money is declined, and then pays", async ({ launch, visitor }) => {
  const site = await launch("demo");
  const page = await visitor(phone);
  const order = await openOrder(page, site);

  await button(page, "Pay with play money").click();
  await expect(page.getByText("Nothing is charged")).toBeVisible();
  await expect(page.getByText("CN¥3,999.00")).toBeVisible();
  await expectAccessible(page);
  await button(page, "Decline").click();

  await expect(page.getByRole("status")).toContainText("did not go through");
  await expect(page.getByRole("timer")).toBeVisible();
  await expectAccessible(page);
  await button(page, "Pay with play money").click();
  await button(page, "Pay").click();

  await expect(heading(page, "Confirmed")).toBeVisible();
  expect(await paymentsOf(site, order)).toMatchObject([{ status: "paid" }, { status: "closed" }]);
});

test("a desktop shows WeChat's QR code, and follows it with no notification", async ({
  siteWith,
  visitor,
}) => {
  const [site, wechat] = await siteWith(startWechatPay, startAlipay);
  const page = await visitor(laptop);
  const code = page.getByRole("img", { name: "QR code for WeChat Pay" }).locator("path");
  const order = await openOrder(page, site);
  const checks = [];
  page.on("request", (request) => request.url().endsWith("/check") && checks.push(request));

  await button(page, "Pay with WeChat Pay").click();
  await expect(code).toBeVisible();
  await expectAccessible(page);
  const firstDrawing = await code.getAttribute("d");
  await wechat.decline((await paymentsOf(site, order))[0]);
  await expect(page.getByRole("status")).toContainText("did not go through");
  await expect(code).toBeHidden();

  await button(page, "Pay with WeChat Pay").click();
  expect(await code.getAttribute("d")).not.toBe(firstDrawing);
  const [payment] = await paymentsOf(site, order);
  expect(payment.method).toBe("native");
  await wechat.pay(payment);
  await expect(heading(page, "Confirmed")).toBeVisible();
  expect(checks).toEqual([]);
});

test("a phone goes to Alipay, comes back unpaid, and goes again", async ({ siteWith, visitor }) => {
  const [site, alipay] = await siteWith(startAlipay);
  // The mock server's page has no icon.
  const device = { ...phone, userAgent: devices["Pixel 7"].userAgent };
  const page = await visitor(device, { expected: /status of 404/ });
  await openOrder(page, site, { currency: "USD" });
  await expect(page.getByText("until the shop confirms your payment")).toBeVisible();
  await expect(button(page, "Pay with Alipay")).toBeHidden();
  const order = await openOrder(page, site);

  await button(page, "Pay with Alipay").click();
  await expect(page).toHaveTitle("Mock provider");
  await page.goBack();
  await expect(button(page, "Pay with Alipay")).toBeEnabled();
  await page.goto(`${site.url}/orders/${order.no}?returned=1`);
  await expect(page.getByRole("status")).toContainText("No payment has arrived yet");
  await button(page, "Pay with Alipay").click();
  await button(page, "Pay").click();

  await expect(heading(page, "Confirmed")).toBeVisible();
  expect(await paymentsOf(site, order)).toMatchObject([{ method: "wap", applied: true }]);
  expect(alipay.captured()).toBe(order.amount);
});

test("a way that cannot work gives its reason, and a crowded one is tried again", async ({
  siteWith,
  visitor,
}) => {
  const [site] = await siteWith(startStripe, startWechatPay);
  const device = { ...phone, userAgent: devices["Pixel 7"].userAgent };
  const page = await visitor(device, { expected: /status of (404|503)/ });
  const priced = (currency, price) => ({
    currency,
    items: [{ key: "a", name: "A", price, stock: 1 }],
  });
  const [stripe, tooSmall] = [
    button(page, "Pay with Stripe"),
    page.getByText("so small an amount"),
  ];

  await openOrder(page, site, priced("USD", 30));
  await expect(tooSmall).toBeVisible();
  await expect(stripe).toBeHidden();

  await openOrder(page, site, priced("TWD", 100));
  await stripe.click();
  await expect(tooSmall).toBeVisible();
  await expect(stripe).toBeHidden();

  await openOrder(page, site);
  await expect(page.getByText("WeChat Pay does not work in this browser")).toBeVisible();
  await expectAccessible(page);
  const json = { status: 503, code: "busy", detail: "", cause: "too_many_payers" };
  const crowded = (route) => route.fulfill({ status: 503, headers: { "retry-after": "1" }, json });
  await page.route("**/payments", crowded, { times: 1 });
  await stripe.click();
  await expect(page.getByRole("status")).toContainText("Many people are paying");
  await expect(page).toHaveTitle("Mock provider");
});
