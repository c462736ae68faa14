import { devices } from "@playwright/test";
import { startAlipay, startWechatPay } from "../support/providers/index.ts";
import { startWechatOauth } from "../support/wechat-oauth.ts";
import { button, heading, openOrder, ordersOf, paymentsOf } from "./shop-steps.ts";
import { expect, expectAccessible, phone, test } from "./support/fixtures.ts";

const inWechat = { ...phone, userAgent: `${devices["Pixel 7"].userAgent} MicroMessenger/8.0.50` };

/** Runs in the page. `cashier` is the test's part. */
function addBridge() {
  window.WeixinJSBridge = {
    invoke: async (name, parameters, done) =>
      done({ err_msg: `get_brand_wcpay_request:${await window.cashier(name, parameters)}` }),
  };
  document.dispatchEvent(new Event("WeixinJSBridgeReady"));
}

test("inside WeChat a shopper is signed in silently, and pays by JSAPI", async ({
  siteWith,
  visitor,
}) => {
  const [site, wechat, oauth] = await siteWith(startWechatPay, startWechatOauth, startAlipay);
  const id = await site.sale({ perUserLimit: 2 });
  const page = await visitor(inWechat);
  const [answers, opened] = [["cancel", "ok", "ok"], []];
  await page.exposeFunction("cashier", (name, parameters) => {
    opened.push([name, wechat.acceptsJsapi(parameters)]);
    return answers.shift();
  });
  await page.goto(`${site.url}/campaigns/${id}`);
  await page.getByRole("button", { name: /One more/ }).click();
  await button(page, "Buy now").click();
  await button(page, "Place order").click();
  await expect(page.getByText("Alipay does not work inside WeChat")).toBeVisible();
  const [order] = await ordersOf(site, id);
  expect(order.lines).toMatchObject([{ quantity: 2 }]);

  const started = page.waitForResponse((response) => response.status() === 201);
  await button(page, "Pay with WeChat Pay").click();
  await started;
  await page.evaluate(addBridge);
  await expect(page.getByRole("status")).toContainText("You left without paying");
  await expectAccessible(page);
  // The bridge says "ok", but no money has moved.
  await button(page, "Pay with WeChat Pay").click();
  await expect(page.getByRole("status")).toContainText("No payment has arrived yet");
  const [payment] = await paymentsOf(site, order);
  await wechat.pay(payment);

  await expect(heading(page, "Confirmed")).toBeVisible();
  expect(opened).toEqual(Array(2).fill(["getBrandWCPayRequest", true]));
  expect(wechat.trade(payment).openId).toBe(oauth.openId);

  await page.getByRole("link", { name: "Account" }).click();
  await button(page, "Sign out").click();
  await page.goto(`${site.url}/orders`);
  await expect(button(page, "Sign in with WeChat")).toBeEnabled();
  expect(oauth.exchanges).toBe(1);
});

test("someone signed in another way pays by JSAPI and stays who they are", async ({
  siteWith,
  visitor,
}) => {
  const [site, wechat, oauth] = await siteWith(startWechatPay, startWechatOauth);
  const page = await visitor(inWechat);
  await page.addInitScript(addBridge);
  const order = await openOrder(page, site);
  await page.exposeFunction("cashier", async () => {
    await wechat.pay((await paymentsOf(site, order))[0]);
    return "ok";
  });

  oauth.reply = () => ({ errcode: 40029 });
  await button(page, "Pay with WeChat Pay").click();
  await expect(page.getByRole("status")).toContainText("could not tell us who is paying");
  oauth.reply = undefined;
  await button(page, "Pay with WeChat Pay").click();

  await expect(heading(page, "Confirmed")).toBeVisible();
  expect(wechat.trade((await paymentsOf(site, order))[0]).openId).toBe(oauth.openId);
  await page.getByRole("link", { name: "Account" }).click();
  await expect(page.getByText("Account ID: ann")).toBeVisible();
});

test("the bridge may use its frames, and a silent one does not hold the button", async ({
  siteWith,
  visitor,
}) => {
  const [site, wechat] = await siteWith(startWechatPay, startWechatOauth);
  const page = await visitor(inWechat);
  await page.clock.install();
  await page.addInitScript(addBridge);
  const order = await openOrder(page, site);
  const answers = [];
  await page.exposeFunction("cashier", () => new Promise((answer) => answers.push(answer)));
  await button(page, "Pay with WeChat Pay").click();
  await expect.poll(() => answers).toHaveLength(1);
  const served = await page.request.get(site.url);
  expect(served.headers()["content-security-policy"]).toContain("frame-src weixin:");

  await page.clock.fastForward(15_000);

  await expect(page.getByRole("status")).toContainText("WeChat has not answered");
  await button(page, "Pay with WeChat Pay").click();
  await expect.poll(() => answers).toHaveLength(2);
  await wechat.pay((await paymentsOf(site, order))[0]);
  answers[1]("ok");
  await expect(heading(page, "Confirmed")).toBeVisible();

  const miniProgram = await visitor({
    ...phone,
    userAgent: `${inWechat.userAgent} miniProgram/wx1`,
  });
  await openOrder(miniProgram, site);
  await expect(miniProgram.getByText("cannot pay inside this mini-program")).toBeVisible();
  await expect(button(miniProgram, "Pay with WeChat Pay")).toBeHidden();
});

test("a failed sign-in waits for a tap, and a code under another state is not used", async ({
  siteWith,
  visitor,
}) => {
  const [site, oauth] = await siteWith(startWechatOauth);
  const page = await visitor(inWechat);
  oauth.reply = () => ({ errcode: 40029 });
  await page.goto(`${site.url}/orders`);
  await expect(page.getByRole("alert")).toContainText("WeChat could not sign you in");
  await expectAccessible(page);
  oauth.reply = undefined;

  const swapState = (route) =>
    route.continue({ url: `${site.url}/v1/sign-in/wechat?state=${"a".repeat(32)}` });
  await page.route("**/v1/sign-in/wechat?*", swapState, { times: 1 });
  await Promise.all([page.waitForEvent("load"), button(page, "Sign in with WeChat").click()]);
  await expect(page.getByRole("alert")).toContainText("WeChat could not sign you in");
  expect(oauth.exchanges).toBe(1);

  await button(page, "Sign in with WeChat").click();
  await expect(heading(page, "My orders")).toBeVisible();
});
