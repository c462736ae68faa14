import type { FastifyReply } from "fastify";
import ical, { ICalAlarmType } from "ical-generator";
import type { Instant } from "../core/campaign.ts";

export const calendarResponse = {
  200: {
    description: "An iCalendar file with one event.",
    content: { "text/calendar": { schema: { type: "string" } } },
  },
};

interface CalendarEvent {
  /** The same in each download, so that a calendar replaces the event that it already has. */
  readonly id: string;
  /** Higher in a later download. */
  readonly revision: number;
  readonly title: string;
  readonly startsAt: Instant;
  readonly endsAt: Instant;
  readonly alarmBeforeMs: number;
  readonly url: string | undefined;
}

export function sendCalendar(
  reply: FastifyReply,
  name: string,
  { id, revision, title, startsAt, endsAt, alarmBeforeMs, url }: CalendarEvent,
): FastifyReply {
  const calendar = ical({ prodId: { company: "Rushgate", product: "Rushgate" } });
  calendar.createEvent({
    id,
    sequence: revision,
    // The format allows no control characters.
    summary: title.replace(/\p{Cc}+/gu, " "),
    start: new Date(startsAt),
    end: new Date(endsAt),
    url: url ?? null,
    // Some calendars do not show an event's URL.
    description: url ?? null,
    alarms: [{ type: ICalAlarmType.display, trigger: alarmBeforeMs / 1000 }],
  });
  return reply
    .type("text/calendar; charset=utf-8")
    .header("content-disposition", `attachment; filename="${name}.ics"`)
    .send(`${calendar.toString()}\r\n`);
}
