import type { Instant } from "../core/campaign.ts";
import type { Payment, PaymentState } from "../core/payments/payment.ts";

/** Allows for a provider whose clock is behind ours. */
const marginMs = 60_000;

/**
 * The state of a payment that the provider has not heard of: the shopper can still open its link,
 * until that expires. `askedAt` is from before the question, as they may pay while it is answered.
 */
export function stateOfUnopened({ expiresAt }: Payment, askedAt: Instant): PaymentState {
  return { status: askedAt > expiresAt + marginMs ? "closed" : "open" };
}
