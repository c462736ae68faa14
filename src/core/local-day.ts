import type { Instant } from "./campaign.ts";

const dayMs = 86_400_000;

// Formatting is slow, and every command of a batch asks about the same few instants.
const calendars = new Map<string, { format: Intl.DateTimeFormat; days: Map<Instant, number> }>();
const instantsKept = 16;

/** The date on the zone's wall calendar, as days since 1970-01-01. */
export function localDay(at: Instant, timeZone: string): number {
  let calendar = calendars.get(timeZone);
  if (!calendar) {
    calendar = { format: new Intl.DateTimeFormat("en-US", { timeZone }), days: new Map() };
    calendars.set(timeZone, calendar);
  }
  const { format, days } = calendar;
  if (!days.has(at)) {
    if (days.size === instantsKept) days.clear();
    const parts = format.formatToParts(at);
    const part = (name: string): number => Number(parts.find(({ type }) => type === name)?.value);
    days.set(at, Date.UTC(part("year"), part("month") - 1, part("day")) / dayMs);
  }
  return days.get(at) as number;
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
