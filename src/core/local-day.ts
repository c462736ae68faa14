import type { Instant } from "./campaign.ts";

const dayMs = 86_400_000;

// Formatting is slow, and every command of a batch asks about the same instant.
const calendars = new Map<string, { format: Intl.DateTimeFormat; at?: Instant; day: number }>();

/** The date on the zone's wall calendar, as days since 1970-01-01. */
export function localDay(at: Instant, timeZone: string): number {
  let calendar = calendars.get(timeZone);
  if (!calendar) {
    calendar = { format: new Intl.DateTimeFormat("en-US", { timeZone }), day: 0 };
    calendars.set(timeZone, calendar);
  }
  if (calendar.at !== at) {
    const parts = calendar.format.formatToParts(at);
    const part = (name: string): number => Number(parts.find(({ type }) => type === name)?.value);
    calendar.at = at;
    calendar.day = Date.UTC(part("year"), part("month") - 1, part("day")) / dayMs;
  }
  return calendar.day;
}

export function isoDate(day: number): string {
  return new Date(day * dayMs).toISOString().slice(0, 10);
}

/** A count that starts again each day. */
export interface DailyCount {
  readonly day: number;
  readonly count: number;
}

/** If the date goes backwards, as after a change of time zone, the count is not reset. */
export function countOn(day: number, kept: DailyCount | undefined): number {
  return kept && kept.day >= day ? kept.count : 0;
}

export function countOneMore(day: number, kept: DailyCount | undefined): DailyCount {
  return { day: Math.max(day, kept?.day ?? day), count: countOn(day, kept) + 1 };
}
