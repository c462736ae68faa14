import type { FastifyReply } from "fastify";
import { type CalendarEvent, calendarFile, calendarType } from "../notify/calendar.ts";

export const calendarResponse = {
  200: {
    description: "An iCalendar file with one event.",
    content: { "text/calendar": { schema: { type: "string" } } },
  },
};

export function sendCalendar(
  reply: FastifyReply,
  name: string,
  event: CalendarEvent,
): FastifyReply {
  return reply
    .type(calendarType)
    .header("content-disposition", `attachment; filename="${name}.ics"`)
    .send(calendarFile(event));
}
