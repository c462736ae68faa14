import Type from "typebox";
import { Refused, refuse, refuseField } from "../../core/refusal.ts";
import { found } from "../../http/answer.ts";
import type { App } from "../../http/create-app.ts";
import { calendarResponse, sendCalendar } from "../../http/send-calendar.ts";
import type { Services } from "../../http/services.ts";
import { CampaignParams } from "../../schemas/campaign.ts";
import { fields, integer } from "../../schemas/fields.ts";
import { nextRoundOf, openingsOf, reminderLeadMs } from "../rules/reminders.ts";
import { listedCampaign } from "./entry-routes.ts";

/** A sale can last for weeks, and only its start belongs in a calendar. */
const eventMs = 15 * 60_000;

export function openingCalendarRoute(app: App, services: Services): void {
  const { engine, settings } = services;

  app.get("/v1/campaigns/:id/opening.ics", {
    schema: {
      operationId: "getOpeningCalendar",
      tags: ["Lists"],
      summary: "An opening as a calendar file, with an alarm ten minutes before it",
      description: "Needs no token. It links to the shop if `RUSHGATE_PUBLIC_URL` is set.",
      params: CampaignParams,
      querystring: fields({
        round: Type.Optional(
          integer(0, 99, { description: "An index into `rounds`. By default, the next opening." }),
        ),
      }),
      response: calendarResponse,
    },
    async handler({ params, query }, reply) {
      const campaign = await listedCampaign(services, params.id);
      const { id, title, rounds, status, version } = campaign;
      if (status === "closed") throw new Refused(refuse("closed"));
      if (query.round !== undefined && query.round >= openingsOf(campaign).length)
        throw new Refused(refuseField("round", "is not one of the campaign's"));
      const round = query.round ?? nextRoundOf(campaign, engine.clock.now());
      const startsAt = found(openingsOf(campaign)[round] || undefined, "opening");
      return sendCalendar(reply.header("cache-control", "public, max-age=1"), "opening", {
        id: `${id}-opening-${round}`,
        revision: version,
        title: rounds.length > 1 ? `${title} (${round + 1}/${rounds.length})` : title,
        startsAt,
        endsAt: startsAt + eventMs,
        alarmBeforeMs: reminderLeadMs,
        url: settings.publicUrl && `${settings.publicUrl}/campaigns/${id}`,
      });
    },
  });
}
