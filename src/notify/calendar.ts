import ical, { ICalAlarmType } from "ical-generator";
import type { Instant } from "../core/campaign.ts";

export const calendarType = "text/calendar; charset=utf-8";

export interface CalendarEvent {
  /** The same in each copy, so that a calendar replaces the event that it already has. */
  readonly id: string;
  /** Higher in a later copy. */
  readonly revision: number;
  readonly title: string;
  readonly startsAt: Instant;
  readonly endsAt?: Instant;
  readonly location?: string | undefined;
  readonly alarmBeforeMs: number;
  readonly url?: string | undefined;
}

/** An iCalendar file with one event. */
export function calendarFile(event: CalendarEvent): string {
  const { id, revision, title, startsAt, endsAt, location, alarmBeforeMs, url } = event;
  const calendar = ical({ prodId: { company: "Rushgate", product: "Rushgate" } });
  calendar.createEvent({
    id,
    sequence: revision,
    summary: withoutControls(title),
    start: new Date(startsAt),
    end: endsAt === undefined ? null : new Date(endsAt),
    location: location ? withoutControls(location) : null,
    url: url ?? null,
    // Some calendars do not show an event's URL.
    description: url ?? null,
    alarms: [{ type: ICalAlarmType.display, trigger: alarmBeforeMs / 1000 }],
  });
  return `${calendar.toString()}\r\n`;
}

/** The format allows no control characters. */
function withoutControls(text: string): string {
  return text.replace(/\p{Cc}+/gu, " ");
}
