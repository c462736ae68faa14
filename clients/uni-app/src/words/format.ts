// Written out, because `Intl` is missing from WeChat and the App runtime on many Android phones.
import { minorDigits } from "rushgate/money";

const symbols: Record<string, string> = { CNY: "¥", EUR: "€", GBP: "£", USD: "$" };

const twoDigits = (value: number): string => String(value).padStart(2, "0");

export function money(minorUnits: number, currency: string): string {
  const digits = minorDigits(currency);
  const [whole = "", fraction] = (minorUnits / 10 ** digits).toFixed(digits).split(".");
  const grouped = whole.replace(/\B(?=(\d{3})+$)/g, ",");
  return `${symbols[currency] ?? `${currency} `}${grouped}${fraction ? `.${fraction}` : ""}`;
}

/** In minor units, or `null` if it is not an amount. Some keypads have only a decimal comma. */
export function parseMoney(typed: string, currency: string): number | null {
  const digits = minorDigits(currency);
  const [, whole, fraction = ""] = /^(\d{1,12})(?:[.,。](\d*))?$/.exec(typed.trim()) ?? [];
  if (whole === undefined || fraction.length > digits) return null;
  return Number(whole + fraction.padEnd(digits, "0"));
}

/** Such as 04:59, or 26:04:59. */
export function duration(ms: number): string {
  const seconds = Math.max(0, Math.ceil(ms / 1000));
  const hours = Math.floor(seconds / 3600);
  const rest = `${twoDigits(Math.floor(seconds / 60) % 60)}:${twoDigits(seconds % 60)}`;
  return hours > 0 ? `${hours}:${rest}` : rest;
}

/** In the device's zone. */
export function dateTime(time: string): string {
  const at = new Date(time);
  const day = `${at.getFullYear()}-${twoDigits(at.getMonth() + 1)}-${twoDigits(at.getDate())}`;
  return `${day} ${twoDigits(at.getHours())}:${twoDigits(at.getMinutes())}`;
}
