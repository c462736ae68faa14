import { minorDigits } from "../../domain/money.ts";

// Stripe's decimal places, where they are not 2. Unlike ISO 4217, it gives MGA none, and ISK and
// UGX two.
const withNone = "BIF CLP DJF GNF JPY KMF KRW MGA PYG RWF VND VUV XAF XOF XPF".split(" ");
const withThree = "BHD JOD KWD OMR TND".split(" ");

function stripeDigits(currency: string): number {
  if (withNone.includes(currency)) return 0;
  return withThree.includes(currency) ? 3 : 2;
}

function shift(amount: number, places: number): number {
  return places < 0 ? amount / 10 ** -places : amount * 10 ** places;
}

/** Undefined if Stripe cannot move exactly this much. */
export function toStripeAmount(minorUnits: number, currency: string): number | undefined {
  const amount = shift(minorUnits, stripeDigits(currency) - minorDigits(currency));
  // A third decimal place must be 0.
  const step = withThree.includes(currency) ? 10 : 1;
  return Number.isSafeInteger(amount / step) ? amount : undefined;
}

export function fromStripeAmount(amount: number, currency: string): number {
  return shift(amount, minorDigits(currency) - stripeDigits(currency));
}
