import Stripe from "stripe";
import { KeysRefused, ProviderError, RateLimited } from "../provider.ts";

/** Stripe understood the request and did nothing. */
export function isRefusal(error: unknown): boolean {
  const { StripeInvalidRequestError, StripeCardError } = Stripe.errors;
  return error instanceof StripeInvalidRequestError || error instanceof StripeCardError;
}

/** Only codes are passed on, because Stripe's message can quote the key. */
export function describe(error: unknown): string {
  if (!(error instanceof Stripe.errors.StripeError) || !error.statusCode) {
    return "Stripe gave no usable answer";
  }
  const { statusCode, code, rawType, param } = error;
  return `Stripe answered ${statusCode} ${code ?? rawType}${param ? ` about ${param}` : ""}`;
}

export function fail(error: unknown): never {
  const { StripeAuthenticationError, StripePermissionError, StripeRateLimitError } = Stripe.errors;
  if (error instanceof StripeAuthenticationError || error instanceof StripePermissionError) {
    throw new KeysRefused(describe(error));
  }
  const Fault = error instanceof StripeRateLimitError ? RateLimited : ProviderError;
  throw new Fault(describe(error));
}
