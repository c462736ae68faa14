import { once } from "node:events";
import { createServer } from "node:net";
import { startStripe } from "../support/providers/index.ts";
import {
  button,
  choose,
  createOwner,
  field,
  fill,
  finishDialog,
  heading,
  link,
  password,
  row,
  signIn,
} from "./support/console.ts";
import { test as base, expect, expectAccessible, laptop, phone } from "./support/fixtures.ts";

/** The public URL has to name the port before the server starts. */
async function freePort() {
  const server = createServer().listen(0, "127.0.0.1");
  await once(server, "listening");
  const { port } = server.address();
  await once(server.close(), "close");
  return String(port);
}

const test = base.extend({
  /** A site that takes Stripe, with a sale of "a" at 20.00, where `buy` orders and pays. */
  shop: async ({ launch }, use) => {
    const stripe = await startStripe();
    const { stripeSecretKey, stripeWebhookSecret, stripeUrl } = stripe.settings;
    const port = await freePort();
    const site = await launch("serve", [
      ...["--port", port, "--public-url", `http://127.0.0.1:${port}`, "--stripe-url", stripeUrl],
      ...["--stripe-secret-key", stripeSecretKey, "--stripe-webhook-secret", stripeWebhookSecret],
    ]);
    stripe.notifyUrl = `${site.url}/v1/hooks/stripe`;
    const items = [{ key: "a", name: "Mug", price: 2000, stock: 10 }];
    const id = await site.sale({ currency: "USD", perUserLimit: null, items });

    async function buy(userId, quantity = 1) {
      const { no } = await site.order(id, userId, { lines: [{ item: "a", quantity }] });
      const started = await fetch(`${site.url}/v1/orders/${no}/payments`, {
        method: "POST",
        headers: {
          authorization: `Bearer ${site.tokenFor(userId)}`,
          "content-type": "application/json",
        },
        body: JSON.stringify({ provider: "stripe" }),
      });
      const payment = await started.json();
      await stripe.pay(payment);
      await stripe.notify(payment);
      return { no, payment };
    }
    await use({ site, stripe, id, buy });
    stripe.stop();
  },
});

const region = (page, name) => page.getByRole("region", { name, exact: true });

test("a payment is found, and part of it is refunded once though the answer is lost", async ({
  shop: { site, stripe, buy },
  visitor,
}) => {
  const page = await visitor(laptop, { expected: /ERR_FAILED/ });
  await createOwner(page, site);
  const { no, payment } = await buy("buyer-1", 3);
  await buy("buyer-2");
  const dialog = page.getByRole("dialog");

  await link(page, "Payments").click();
  await expect(page.getByText("Stripe · any currency")).toBeVisible();
  await expect(row(page, "Paid")).toHaveCount(2);
  await expectAccessible(page);
  await choose(page, "Status", "Closed unpaid");
  await expect(page.getByText("No payments found.")).toBeVisible();
  await page.getByRole("searchbox").fill(`pi_${stripe.trade(payment).transactionId}`);
  await page.keyboard.press("Enter");
  await expect(row(page, "Paid")).toHaveText([new RegExp(payment.id)]);
  await link(page, no).click();

  await button(page, "Refund").click();
  await expect(dialog.getByRole("status")).toContainText(/\$60\.00.*back through Stripe/);
  await dialog.getByText("Some units").click();
  await button(dialog, "Refund").click();
  await expect(field(dialog, "Mug")).toHaveAccessibleDescription("Refund at least one unit.");
  await fill(dialog, { Mug: 4 });
  await button(dialog, "Refund").click();
  await expect(field(dialog, "Mug")).toHaveAccessibleDescription(/from 0 to 3/);
  await fill(dialog, { Mug: 1 });
  await expect(dialog.getByRole("status")).toContainText("$20.00");
  await expectAccessible(page);
  await page.route("**/refund", (route) => route.fetch().then(() => route.abort()), { times: 1 });
  await button(dialog, "Refund").click();
  await expect(dialog.getByRole("alert")).toContainText("Press Refund again");
  await expect(field(dialog, "Mug")).toBeDisabled();
  await finishDialog(page, "Refund");

  await expect(region(page, "Items")).toContainText("1 refunded");
  await expect(row(region(page, "Refunds"), "Mug")).toHaveText([/Succeeded.*Mug × 1.*\$20\.00/]);
  await expect(row(page, "Refunded an order")).toContainText("Items: Mug × 1");
  await expectAccessible(page);
  expect(stripe.refunded()).toBe(2000);
});

test("a cancelled campaign's failed refunds are flagged, retried and returned by hand", async ({
  shop: { site, stripe, id, buy },
  visitor,
}) => {
  const page = await visitor(laptop);
  await createOwner(page, site);
  await buy("buyer-1");
  await buy("buyer-2", 2);
  await site.admin("POST", `/orders/${(await buy("buyer-3", 3)).no}/fulfil`, {});
  const dialog = page.getByRole("dialog");
  const badge = page.getByRole("navigation", { name: "Menu" }).getByRole("img");
  stripe.refundOutcome = "failed";

  await page.goto(`${site.url}/console/campaigns/${id}`);
  await button(page, "Cancel and refund").click();
  await button(dialog, "Cancel and refund").click();
  await expect(dialog).toContainText("Type “Phone drop”.");
  await expectAccessible(page);
  await fill(dialog, { "Type the campaign's title to confirm": "Phone drop" });
  await finishDialog(page, "Cancel and refund");
  await expect(page.getByText("but some refunds failed")).toBeVisible();
  await expect(page.getByText("Cancelled", { exact: true })).toBeVisible();
  await expect(badge).toHaveAccessibleName("Failed refunds: 2");
  await expectAccessible(page);

  const reader = await visitor(phone);
  await site.admin("POST", "/operators", {
    name: "Reader",
    username: "reader",
    role: "read_only",
    password,
  });
  await reader.goto(`${site.url}/console/payments/refunds`);
  await signIn(reader, "reader");
  await expect(row(reader, "expired_or_canceled_card")).toHaveCount(2);
  await expect(reader.getByRole("main").getByRole("button")).toHaveCount(0);
  await expectAccessible(reader);

  stripe.recover();
  await link(page, "Show failed refunds").click();
  await expect(row(page, "expired_or_canceled_card")).toHaveCount(2);
  await expectAccessible(page);
  await button(row(page, "$20.00"), "Retry").click();
  await expect(badge).toHaveAccessibleName("Failed refunds: 1");
  await button(row(page, "$40.00"), "Returned by hand").click();
  await finishDialog(page, "I have returned it");
  await expect(badge).toHaveCount(0);
  await expect.poll(() => stripe.refunded()).toBe(2000);

  await page.goto(`${site.url}/console/campaigns/${id}/takings`);
  await button(page, "Refund fulfilled orders too").click();
  await finishDialog(page, "Refund");
  await expect(row(page, "Succeeded")).toContainText("$80.00");
  await expect(page.getByText("Every order has been dealt with.")).toBeVisible();
  await expect(page.getByRole("main")).toContainText(/Returned\$120\.00.*Net\$0\.00/);

  await button(page, "中文").click();
  await expect(page.getByText("所有订单均已处理。")).toBeVisible();
  await expectAccessible(page);
  await button(page, "English").click();

  await link(page, "Action log").click();
  await expect(row(page, "Cancelled and refunded a campaign")).toHaveText([/too: yes/, /too: no/]);
  await expect(row(page, "Retried a refund")).toBeVisible();
  await expect(row(page, "Marked a refund as returned by hand")).toBeVisible();
});

test("money that waits is flagged on every page, and prices are judged before publishing", async ({
  shop: { site, stripe, buy },
  visitor,
}) => {
  const page = await visitor(laptop);
  await createOwner(page, site);
  stripe.refundOutcome = "refused";
  for (const buyer of ["ann", "bob"])
    await site.admin("POST", `/orders/${(await buy(buyer)).no}/refund`, {});
  await expect
    .poll(async () => (await site.admin("GET", "/refunds?status=failed")).data)
    .toHaveLength(2);
  const { headers, rawBody: body } = stripe.unknownPayment();
  await stripe.deliver({ headers, body });
  const items = [{ key: "a", name: "Sticker", price: 30, stock: 1 }];
  const terms = { kind: "sale", title: "Cheap", currency: "USD", timeZone: "UTC", items };
  const { id } = await site.admin("POST", "/campaigns", terms);

  await page.goto(`${site.url}/console/campaigns/${id}`);
  await expect(region(page, "Warnings")).toContainText(
    /Before you publish.*Sticker: Stripe cannot take \$0\.30/,
  );
  await expect(page.getByText("Unknown payments: 1")).toBeVisible();
  await expectAccessible(page);
  await site.admin("PATCH", `/campaigns/${id}/items/a`, { price: 50 });
  await expect(region(page, "Warnings")).toBeHidden();

  await link(page, "Show unknown payments").click();
  await button(row(page, "CN¥1.00"), "Mark as settled").click();
  await fill(page.getByRole("dialog"), { "What you did": "Refunded at Stripe" });
  await expectAccessible(page);
  await finishDialog(page, "Mark as settled");
  await expect(page.getByText("No unknown payments found.")).toBeVisible();

  stripe.recover();
  await link(page, "Show failed refunds").click();
  await button(page, "Retry all failed refunds").dblclick();
  await expect(page.getByText("Refunds being sent again: 2.")).toBeVisible();
  await expect.poll(() => stripe.refunded()).toBe(4000);
  await expect(page.getByText("Unknown payments: 1")).toBeHidden();
});

test("a shop without a provider is told how to set one up, and can allow buyers' refunds", async ({
  site,
  visitor,
}) => {
  const page = await visitor(laptop);
  await createOwner(page, site);
  await link(page, "Payments").click();
  await expect(heading(page, "No payment provider is set up")).toBeVisible();
  await expectAccessible(page);

  const id = await site.sale();
  await page.goto(`${site.url}/console/campaigns/${id}/edit`);
  await page.getByText("Let buyers refund their own orders").click();
  await fill(page, { "Last time for refunds": "2040-01-02T08:00" });
  await site.admin("PATCH", `/campaigns/${id}`, { rules: { requiresAddress: true } });
  await button(page, "Save").click();
  await expect(heading(page, "Phone drop")).toBeVisible();
  expect((await site.admin("GET", `/campaigns/${id}`)).rules).toEqual({
    requiresAddress: true,
    shopperRefunds: true,
    shopperRefundsUntil: "2040-01-02T00:00:00.000Z",
    unpaidHolds: 3,
  });
});
