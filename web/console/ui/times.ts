import { locale } from "../../shared/language.ts";

/** For records, where seconds matter. In the given zone or the device's, and named. */
export function exactTime(time: string, timeZone?: string): string {
  return new Date(time).toLocaleString(locale.value, {
    year: "numeric",
    month: "short",
    day: "numeric",
    hour: "2-digit",
    minute: "2-digit",
    second: "2-digit",
    hourCycle: "h23",
    timeZone,
    timeZoneName: "short",
  });
}
