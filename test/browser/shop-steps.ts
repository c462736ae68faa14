import { expect } from "./support/fixtures.ts";

export const orderCalls = "**/v1/campaigns/*/orders";

export const button = (page, name) => page.getByRole("button", { name, exact: true });
export const heading = (page, name) => page.getByRole("heading", { name, exact: true });
export const inSeconds = (seconds) => new Date(Date.now() + seconds * 1000).toISOString();

export function openAs(page, site, userId, path) {
  return page.goto(`${site.url}${path}#token=${site.tokenFor(userId)}`);
}

export async function openCheckout(page, site, id, userId = "ann") {
  await openAs(page, site, userId, `/campaigns/${id}`);
  await page.getByRole("button", { name: /Buy now|Get ready/ }).click();
  await expect(heading(page, "Checkout")).toBeVisible();
}

/** A list that grows with each order request that the page sends. */
export function recordOrders(page) {
  const sent = [];
  page.on("request", (request) => {
    if (request.method() === "POST" && request.url().endsWith("/orders")) sent.push(request);
  });
  return sent;
}

export async function ordersOf(site, id) {
  return (await site.admin("GET", `/campaigns/${id}/orders`)).data;
}

export function confirm(site, { no, amount }) {
  return site.admin("POST", `/orders/${no}/confirm`, { reference: "paid", amount });
}

export async function fillAddress(page, street = "1 Tea Street") {
  await page.getByLabel("Recipient").fill("Ann");
  await page.getByLabel("Phone", { exact: true }).fill("13800138000");
  await page.getByLabel("City").fill("Hangzhou");
  await page.getByLabel("Street address").fill(street);
}

/** Places an order in a new sale, and opens its page. */
export async function openOrder(page, site, terms, body) {
  const order = await site.order(await site.sale(terms), "ann", body);
  await openAs(page, site, "ann", `/orders/${order.no}`);
  await expect(heading(page, "Awaiting payment")).toBeVisible();
  return order;
}

export async function paymentsOf(site, { no }) {
  return (await site.admin("GET", `/payments?orderNo=${no}`)).data;
}

export const updates = (page) => page.getByRole("region", { name: "Updates" });
