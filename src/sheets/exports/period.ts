import { Temporal } from "temporal-polyfill";
import Type, { type Static } from "typebox";
import type { Instant } from "../../core/campaign.ts";
import { Refused, refuseField } from "../../core/refusal.ts";
import { fields, text } from "../../schemas/fields.ts";

export const PeriodQuery = fields({
  from: Type.Optional(
    text(1, 64, {
      description: "The first day in the campaign's time zone, or the first time, with an offset.",
    }),
  ),
  to: Type.Optional(
    text(1, 64, { description: "The last day, or the first time that is left out." }),
  ),
});

/** Whether a time is in the period. */
export type Period = (at: Instant) => boolean;

const rule =
  "must be a date such as 2027-01-31, or a time with an offset such as 2027-01-31T10:00:00Z. " +
  "In a URL, + is written %2B";

export function readPeriod({ from, to }: Static<typeof PeriodQuery>, timeZone: string): Period {
  function read(field: string, given: string, daysLater: number): Instant {
    try {
      const instant = /^\d{4}-\d\d-\d\d$/.test(given)
        ? Temporal.PlainDate.from(given).add({ days: daysLater }).toZonedDateTime(timeZone)
        : Temporal.Instant.from(given);
      return instant.epochMilliseconds;
    } catch {
      throw new Refused(refuseField(field, rule));
    }
  }

  const start = from === undefined ? -Infinity : read("from", from, 0);
  const end = to === undefined ? Infinity : read("to", to, 1);
  if (end <= start) throw new Refused(refuseField("to", "must be later than from"));
  return (at) => start <= at && at < end;
}
