import Stripe from "stripe";
import { amountObstacle, currencyObstacle, type Price } from "../obstacles.ts";
import { KeysRefused, ProviderError, RateLimited, Unpayable } from "../provider.ts";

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

/** Which amounts and currencies Stripe takes also depends on the account. */
export function failToStart(error: unknown, price: Price): never {
  if (error instanceof Stripe.errors.StripeInvalidRequestError) {
    const { code, param } = error;
    if (code === "amount_too_small")
      throw new Unpayable(amountObstacle(code, price, "it is under this account's minimum"));
    if (code === "amount_too_large")
      throw new Unpayable(amountObstacle(code, price, "it is over this account's maximum"));
    if (param?.includes("currency")) throw new Unpayable(currencyObstacle(price.currency));
  }
  return fail(error);
}
