import Type from "typebox";
import type { Campaign } from "../../../core/campaign.ts";
import { found } from "../../../http/answer.ts";
import type { App } from "../../../http/create-app.ts";
import type { Services } from "../../../http/services.ts";
import { PublicAnswers } from "../../../http/shop/public-answers.ts";
import { CampaignParams } from "../../../schemas/campaign.ts";
import { type Mask, maskOf } from "../hidden-tiers.ts";
import { layoutIdOf } from "../rules/layout.ts";
import { AvailabilityOut, LayoutOut } from "../schemas/layout.ts";
import { ProgrammeOut, presentProgramme } from "../schemas/show.ts";
import { seatingOf } from "../seating.ts";
import { showsOf } from "../shows.ts";
import { layoutAnswersOf } from "./layout-answers.ts";

const shared = { tags: ["Shop"], params: CampaignParams };

const viewKeys = Type.Optional(
  Type.String({
    maxLength: 4000,
    description: "The `viewKey` of each hidden tier to show, with commas between them.",
  }),
);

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

export function ticketingRoutes(app: App, { engine, secrets }: Services): void {
  const { catalogue } = engine;
  const [seating, layouts] = [seatingOf(engine), layoutAnswersOf(engine)];

  const answers = new PublicAnswers();

  async function view(id: string, keys: string | undefined): Promise<[Campaign, Mask]> {
    const campaign = found(await catalogue.campaign(id), "campaign");
    return [campaign, maskOf(secrets, campaign.id, await catalogue.items(campaign), keys)];
  }

  app.get("/v1/campaigns/:id/seats", {
    schema: {
      ...shared,
      operationId: "getSeats",
      summary: "A performance's seats and where they are",
      description:
        "Cacheable for an hour. Give the availability's `layoutId` as `layout`, and it is current and cacheable for good.",
      querystring: Type.Object({ layout: Type.Optional(Type.String()), viewKeys }),
      response: { 200: LayoutOut },
    },
    async handler(request, reply) {
      const [campaign, mask] = await view(request.params.id, request.query.viewKeys);
      const { layout } = request.query;
      // Another layout than the one asked for must not be kept under its address.
      const life =
        layout === undefined
          ? "public, max-age=3600"
          : layout === layoutIdOf(campaign) + mask.suffix
            ? "public, max-age=31536000, immutable"
            : "no-cache";
      return layouts.send(request, reply.header("cache-control", life), campaign, mask) as never;
    },
  });

  app.get("/v1/campaigns/:id/seats/availability", {
    schema: {
      ...shared,
      operationId: "getAvailability",
      summary: "Which seats are taken. It may lag by a second",
      querystring: Type.Object({ viewKeys }),
      response: { 200: AvailabilityOut },
    },
    async handler(request, reply) {
      const [{ id }, mask] = await view(request.params.id, request.query.viewKeys);
      const availability = found(await seating.availability(id, mask), "campaign");
      const variant = id + mask.suffix;
      answers.send(request, reply, { variant, sources: [availability] }, () => availability);
      return reply;
    },
  });
}
