import { formatMoney } from "../../src/core/money.ts";
import { locale } from "./language.ts";

export function money(minorUnits: number, currency: string): string {
  return formatMoney(minorUnits, currency, locale.value);
}

export function count(value: number): string {
  return value.toLocaleString(locale.value);
}

/** In the given zone, or else the device's. The zone is always named, so the two cannot be confused. */
export function dateTime(time: string | number, timeZone?: string): string {
  return new Date(time).toLocaleString(locale.value, {
    year: "numeric",
    month: "short",
    day: "numeric",
    hour: "2-digit",
    minute: "2-digit",
    timeZone,
    timeZoneName: "short",
  });
}
