import { Temporal } from "temporal-polyfill";

/** When the clocks go back, a time occurs twice. This suffix marks the second occurrence. */
const secondMark = " (second)";

export function splitWallTime(wallTime: string): { clock: string; isSecond: boolean } {
  return { clock: wallTime.replace(secondMark, ""), isSecond: wallTime.endsWith(secondMark) };
}

export function joinWallTime(clock: string, isSecond: boolean): string {
  return isSecond ? clock + secondMark : clock;
}

/** What the zone's clocks show at an instant, as a `TimeField` takes it. */
export function toWallTime(instant: string, timeZone: string): string {
  const zoned = Temporal.Instant.from(instant).toZonedDateTimeISO(timeZone);
  const time = zoned.toPlainDateTime();
  const clock = time.toString({ smallestUnit: time.second === 0 ? "minute" : "second" });
  return joinWallTime(clock, time.toZonedDateTime(timeZone).offset !== zoned.offset);
}

type Reading =
  | {
      readonly instant: string;
      /** Of a time that the clocks show twice: the offset from UTC at each. */
      readonly offsets?: readonly [string, string];
    }
  | { readonly fault: "invalid" | "skipped" };

/** A time that the clocks skip is refused. */
export function fromWallTime(wallTime: string, timeZone: string): Reading {
  const { clock, isSecond } = splitWallTime(wallTime);
  try {
    const typed = Temporal.PlainDateTime.from(clock);
    const first = typed.toZonedDateTime(timeZone, { disambiguation: "earlier" });
    const second = typed.toZonedDateTime(timeZone, { disambiguation: "later" });
    if (!first.toPlainDateTime().equals(typed)) return { fault: "skipped" };
    const instant = new Date((isSecond ? second : first).epochMilliseconds).toISOString();
    return first.equals(second) ? { instant } : { instant, offsets: [first.offset, second.offset] };
  } catch {
    return { fault: "invalid" };
  }
}
