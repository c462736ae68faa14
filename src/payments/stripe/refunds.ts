import type Stripe from "stripe";
import type { Payment } from "../../core/payments/payment.ts";
import type { Refund, RefundState } from "../../core/payments/refund.ts";
import { type Pace, ProviderError } from "../provider.ts";
import { toStripeAmount } from "./amounts.ts";
import { describe, fail, isRefusal } from "./errors.ts";

/** Stripe has no refund numbers, so ours is kept in the refund's metadata. */
export const refundMark = "rushgate_refund";

export async function findRefund(
  client: Stripe,
  pace: Pace,
  payment: Payment,
  { number }: Refund,
): Promise<RefundState | undefined> {
  await pace({ type: "queryRefund" });
  const refunds = await client.refunds
    .list({ payment_intent: intentOf(payment), limit: 100 })
    .autoPagingToArray({ limit: 10_000 })
    .catch(fail);
  const found = refunds.find(({ metadata }) => metadata?.[refundMark] === number);
  return found && stateOf(found);
}

/**
 * The idempotency key covers calls that overlap, and the search those that come after Stripe has
 * forgotten the key. After a 500 the key is kept, though it repeats the 500 for a day: Stripe may
 * yet finish that request, and a new key would then refund twice.
 */
export async function refundOnce(
  client: Stripe,
  pace: Pace,
  payment: Payment,
  refund: Refund,
): Promise<RefundState> {
  const amount = toStripeAmount(refund.amount, refund.currency);
  if (amount === undefined) {
    return spent(`Stripe cannot refund so fine a fraction of ${refund.currency}`);
  }
  const earlier = await findRefund(client, pace, payment, refund);
  if (earlier) return earlier;
  await pace({ type: "refund" });
  const metadata = { [refundMark]: refund.number };
  return client.refunds
    .create(
      { payment_intent: intentOf(payment), amount, metadata },
      { idempotencyKey: `rushgate-refund-${refund.number}` },
    )
    .then(stateOf, (error) => (isRefusal(error) ? spent(describe(error)) : fail(error)));
}

/** Without it, Stripe would list every refund of the account. */
function intentOf({ capture }: Payment): string {
  if (!capture) throw new ProviderError("Stripe has taken nothing for this payment");
  return capture.transactionId;
}

function stateOf({ status, failure_reason }: Stripe.Refund): RefundState {
  if (status === "failed" || status === "canceled") {
    return spent(`Stripe ended the refund: ${failure_reason ?? status}`);
  }
  return { status: status === "succeeded" ? "succeeded" : "pending" };
}

/** Even a refusal uses the number up, since its idempotency key would repeat the refusal. */
function spent(cause: string): RefundState {
  return { status: "failed", failure: { cause, isSpent: true } };
}
