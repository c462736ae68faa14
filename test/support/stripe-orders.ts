import { expect, vi } from "vitest";

/** Pays for a held order at Stripe's mock server, and waits until it is confirmed. */
export async function payAtStripe(api, stripe, { no, userId }) {
  const path = `/v1/orders/${no}/payments`;
  const { body: payment } = await api.shopper(userId, "POST", path, { provider: "stripe" });
  await stripe.pay(payment);
  expect((await api.shopper(userId, "POST", `${path}/check`)).body.status).toBe("confirmed");
}

/** Refunds an order that was paid there, and gives the refund once it has come to `outcome`. */
export async function refundAtStripe(api, stripe, { no }, outcome) {
  const find = async () => (await api.admin("GET", `/refunds?orderNo=${no}`)).body.data[0];
  stripe.refundOutcome = outcome;
  await api.admin("POST", `/orders/${no}/refund`);
  await vi.waitUntil(async () => (await find()).status === outcome, 30_000);
  return find();
}
