import { Temporal } from "temporal-polyfill";

/** What the zone's clocks show at an instant, as a `datetime-local` input takes it. */
export function toWallTime(instant: string, timeZone: string): string {
  const time = Temporal.Instant.from(instant).toZonedDateTimeISO(timeZone).toPlainDateTime();
  return time.toString({ smallestUnit: time.second === 0 ? "minute" : "second" });
}

type Reading = { readonly instant: string } | { readonly fault: "invalid" | "skipped" };

/** A time that the clocks show twice means the first. One that they skip is refused. */
export function fromWallTime(wallTime: string, timeZone: string): Reading {
  try {
    const typed = Temporal.PlainDateTime.from(wallTime);
    const zoned = typed.toZonedDateTime(timeZone, { disambiguation: "earlier" });
    if (!zoned.toPlainDateTime().equals(typed)) return { fault: "skipped" };
    return { instant: new Date(zoned.epochMilliseconds).toISOString() };
  } catch {
    return { fault: "invalid" };
  }
}
