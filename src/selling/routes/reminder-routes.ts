import Type, { type Static } from "typebox";
import type { Campaign } from "../../core/campaign.ts";
import { Refused } from "../../core/refusal.ts";
import { resultOf } from "../../http/answer.ts";
import type { App } from "../../http/create-app.ts";
import type { Services } from "../../http/services.ts";
import { visitorOf } from "../../http/visitor.ts";
import { CampaignParams } from "../../schemas/campaign.ts";
import { fields, integer, named } from "../../schemas/fields.ts";
import { findCounters } from "../../store/counters.ts";
import { sellingCommands } from "../rules/commands.ts";
import { isRegistered, type Reminder, reminders } from "../rules/reminders.ts";
import { listedCampaign } from "./entry-routes.ts";

const ReminderOut = named("Reminder", {
  rounds: Type.Array(Type.Integer(), {
    description: "Indexes into `rounds`. Without rounds, the opening is 0. Empty if there is none.",
  }),
  registered: Type.Boolean({ description: "It was set before any registration closed." }),
});

const shared = { tags: ["Lists"], params: CampaignParams, response: { 200: ReminderOut } };
const path = "/v1/campaigns/:id/reminder";
const roundIn = (description: string): Type.TObject<{ round: Type.TOptional<Type.TInteger> }> =>
  fields({ round: Type.Optional(integer(0, 99, { description })) });

function present(campaign: Campaign, reminder: Reminder): Static<typeof ReminderOut> {
  return { rounds: [...reminder.rounds], registered: isRegistered(campaign, reminder) };
}

export function reminderRoutes(app: App, services: Services): void {
  const { engine, admissionControl } = services;

  app.get(path, {
    schema: { ...shared, operationId: "getMyReminder", summary: "The shopper's reminder" },
    async handler({ params, shopper }) {
      const campaign = await listedCampaign(services, params.id);
      const [counter] = await engine.store.sideRead((session) =>
        findCounters(session, campaign.id, [reminders.prefix + shopper.userId]),
      );
      return present(campaign, reminders.valueOf(counter));
    },
  });

  app.post(path, {
    schema: {
      ...shared,
      operationId: "setReminder",
      summary: "Be told before it opens, and register for it",
      body: roundIn("By default, the next."),
    },
    async handler(request) {
      const campaign = await listedCampaign(services, request.params.id);
      const blocked = admissionControl.refuseBlocked(visitorOf(request));
      if (blocked) throw new Refused(blocked);
      const { userId, contact } = request.shopper;
      const asked = { userId, contact, round: request.body.round };
      return present(
        campaign,
        resultOf(await engine.ask(campaign.id, sellingCommands.setReminder, asked)),
      );
    },
  });

  app.delete(path, {
    schema: {
      ...shared,
      operationId: "removeReminder",
      summary: "Remove a reminder. With the last goes the registration",
      querystring: roundIn("By default, all."),
    },
    async handler({ params, query: { round }, shopper: { userId } }) {
      const campaign = await listedCampaign(services, params.id);
      const outcome = await engine.ask(campaign.id, sellingCommands.removeReminder, {
        userId,
        round,
      });
      return present(campaign, resultOf(outcome));
    },
  });
}
