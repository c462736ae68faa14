import type Stripe from "stripe";
import type { Payment, PaymentState } from "../../core/payments/payment.ts";
import { fitDescription } from "../description.ts";
import { type Checkout, ProviderError } from "../provider.ts";
import { fromStripeAmount, toStripeAmount } from "./amounts.ts";

/** Marks a session as ours. `client_reference_id` cannot: anyone may set it on a Payment Link. */
export const paymentMark = "rushgate_payment";
/** These say which Rushgate on the account made a session. */
export const shopMark = "rushgate_shop";
export const installationMark = "rushgate_installation";

/** Stripe's minimum is 30 minutes from creation. If the hold ends sooner, the session is closed then. */
const shortestLifeMs = 35 * 60_000;

/** The same for every call about one payment, as its idempotency key demands. */
export function sessionFor(
  payment: Payment,
  checkout: Checkout,
): Stripe.Checkout.SessionCreateParams {
  const { id, currency } = payment;
  const amount = toStripeAmount(payment.amount, currency);
  if (amount === undefined) {
    throw new ProviderError(`Stripe cannot charge so fine a fraction of ${currency}`);
  }
  const name = fitDescription(checkout.description, 250, payment.orderNo);
  const price = { currency: currency.toLowerCase(), unit_amount: amount, product_data: { name } };
  return {
    mode: "payment",
    line_items: [{ quantity: 1, price_data: price }],
    // Otherwise the account's settings could have the shopper pay in another currency.
    adaptive_pricing: { enabled: false },
    // Some accounts have it on by default. Stripe would then be the seller, and demand a tax code.
    managed_payments: { enabled: false },
    client_reference_id: id,
    metadata: {
      [paymentMark]: id,
      [shopMark]: checkout.notifyUrl,
      [installationMark]: checkout.installationId,
    },
    payment_intent_data: { description: payment.orderNo, metadata: { [paymentMark]: id } },
    success_url: checkout.returnUrl,
    cancel_url: checkout.returnUrl,
    expires_at: Math.ceil(Math.max(payment.expiresAt, payment.createdAt + shortestLifeMs) / 1000),
  };
}

export function stateOf(session: Stripe.Checkout.Session): PaymentState {
  const intent = session.payment_intent;
  if (session.payment_status === "paid") {
    const currency = session.currency?.toUpperCase();
    const transactionId = typeof intent === "string" ? intent : intent?.id;
    if (!currency || !transactionId || session.amount_total === null) {
      throw new ProviderError("Stripe did not say what was paid");
    }
    const amount = fromStripeAmount(session.amount_total, currency);
    return { status: "paid", capture: { amount, currency, transactionId } };
  }
  // A delayed method, such as a bank debit, completes the session days before it pays or fails.
  const hasFailed =
    session.status === "complete" &&
    typeof intent === "object" &&
    (intent?.status === "requires_payment_method" || intent?.status === "canceled");
  return { status: session.status === "expired" || hasFailed ? "closed" : "open" };
}
