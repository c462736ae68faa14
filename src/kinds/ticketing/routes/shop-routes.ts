import Type from "typebox";
import { found } from "../../../http/answer.ts";
import type { App } from "../../../http/create-app.ts";
import type { Services } from "../../../http/services.ts";
import { PublicAnswers } from "../../../http/shop/public-answers.ts";
import { CampaignParams } from "../../../schemas/campaign.ts";
import { layoutIdOf } from "../rules/layout.ts";
import { AvailabilityOut, LayoutOut } from "../schemas/layout.ts";
import { ProgrammeOut, presentProgramme } from "../schemas/show.ts";
import { seatingOf } from "../seating.ts";
import { showsOf } from "../shows.ts";
import { layoutAnswersOf } from "./layout-answers.ts";

const shared = { tags: ["Shop"], params: CampaignParams };

export function programmeRoute(app: App, { engine, present }: Services): void {
  const shows = showsOf(engine);
  const answers = new PublicAnswers();

  app.get("/v1/shows/:id", {
    schema: {
      ...shared,
      operationId: "getShow",
      summary: "A show, with its performances and their tiers",
      response: { 200: ProgrammeOut },
    },
    async handler(request, reply) {
      const programme = found(await shows.published(request.params.id), "show");
      answers.send(request, reply, { variant: programme.id, sources: [programme] }, () =>
        presentProgramme(present, programme),
      );
      return reply;
    },
  });
}

export function ticketingRoutes(app: App, { engine }: Services): void {
  const { catalogue } = engine;
  const [seating, layouts] = [seatingOf(engine), layoutAnswersOf(engine)];

  const answers = new PublicAnswers();

  app.get("/v1/campaigns/:id/seats", {
    schema: {
      ...shared,
      operationId: "getSeats",
      summary: "A performance's seats and where they are",
      description:
        "Cacheable for an hour. Give the campaign's `layoutId` as `layout`, and it is current and cacheable for good.",
      querystring: Type.Object({ layout: Type.Optional(Type.String()) }),
      response: { 200: LayoutOut },
    },
    async handler(request, reply) {
      const campaign = found(await catalogue.campaign(request.params.id), "campaign");
      const { layout } = request.query;
      // Another layout than the one asked for must not be kept under its address.
      const life =
        layout === undefined
          ? "public, max-age=3600"
          : layout === layoutIdOf(campaign)
            ? "public, max-age=31536000, immutable"
            : "no-cache";
      return layouts.send(request, reply.header("cache-control", life), campaign) as never;
    },
  });

  app.get("/v1/campaigns/:id/seats/availability", {
    schema: {
      ...shared,
      operationId: "getAvailability",
      summary: "Which seats are taken. It may lag by a second",
      response: { 200: AvailabilityOut },
    },
    async handler(request, reply) {
      const { id } = found(await catalogue.campaign(request.params.id), "campaign");
      const availability = found(await seating.availability(id), "campaign");
      answers.send(request, reply, { variant: id, sources: [availability] }, () => availability);
      return reply;
    },
  });
}
