import { minorDigits } from "../../src/core/money.ts";

// A comma counts only between thousands: "1,50" means different things in different countries.
const decimal = /^(\d+|[1-9]\d{0,2}(?:,\d{3})+)(?:\.(\d*))?$/;

/** Works on the digits, since 19.99 * 100 is not 1999 in floating point. Never rounds. */
function parseScaled(typed: string, digits: number): number | undefined {
  // Chinese keyboards type full-width digits, and a full stop of their own.
  const match = decimal.exec(typed.normalize("NFKC").replace("。", ".").trim());
  if (!match) return undefined;
  const [, whole = "", fraction = ""] = match;
  if (/[1-9]/.test(fraction.slice(digits))) return undefined;
  // With three decimal places, "1,500" could as well be one and a half.
  if (digits >= 3 && whole.includes(",")) return undefined;
  const value = Number(whole.replaceAll(",", "") + fraction.slice(0, digits).padEnd(digits, "0"));
  return Number.isSafeInteger(value) ? value : undefined;
}

export function parseWhole(typed: string): number | undefined {
  return parseScaled(typed, 0);
}

/** From major units, as people type prices, to minor units. */
export function parseMoney(typed: string, currency: string): number | undefined {
  return parseScaled(typed, minorDigits(currency));
}

export { moneyText } from "../../src/core/money.ts";
