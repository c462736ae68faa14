import { minorDigits } from "../../core/money.ts";
import type { AmountLimits } from "../obstacles.ts";

// Stripe's decimal places, where they are not 2. Unlike ISO 4217, it gives MGA none, and ISK and
// UGX two.
const withNone = "BIF CLP DJF GNF JPY KMF KRW MGA PYG RWF VND VUV XAF XOF XPF".split(" ");
const withThree = "BHD JOD KWD OMR TND".split(" ");

// Stripe holds a payment to the minimum of the account's own currency, after conversion. For a
// currency that is not here, only Stripe can tell.
const currenciesByMinimum: Record<number, string> = {
  30: "GBP",
  50: "ARS AUD BRL CAD CHF COP EUR IDR ILS INR JPY KRW NZD PHP RUB SGD USD ZAR",
  200: "AED MYR PLN RON",
  250: "DKK",
  300: "NOK SEK",
  400: "HKD",
  1000: "MXN THB",
  1500: "CZK",
  17500: "HUF",
};

export function amountLimitsOf(currency: string): AmountLimits {
  const [least = 1] =
    Object.entries(currenciesByMinimum).find(([, codes]) => codes.includes(currency)) ?? [];
  return { least: Number(least), most: 999_999_999_999, step: stepOf(currency) };
}

/** The smallest part of the currency that Stripe moves. A third decimal place must be 0. */
function stepOf(currency: string): number {
  return 10 ** Math.max(minorDigits(currency) - Math.min(stripeDigits(currency), 2), 0);
}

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
  return minorUnits % stepOf(currency) === 0 ? amount : undefined;
}

export function fromStripeAmount(amount: number, currency: string): number {
  return shift(amount, minorDigits(currency) - stripeDigits(currency));
}
