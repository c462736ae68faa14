import Type from "typebox";
import { noRoom } from "../../access/fairness/waiting-rooms.ts";
import type { Order } from "../../core/order.ts";
import { Refused } from "../../core/refusal.ts";
import { ByteCache } from "../../runtime/byte-cache.ts";
import { CampaignParams } from "../../schemas/campaign.ts";
import { PuzzleOut, RoomOut } from "../../schemas/fairness.ts";
import { fields, InstantOut, isoOrNull, nullable, orNull, text } from "../../schemas/fields.ts";
import { kindChoice } from "../../schemas/kind-slots.ts";
import { accepted, found } from "../answer.ts";
import type { App } from "../create-app.ts";
import { findOrder } from "../find-order.ts";
import type { Services } from "../services.ts";
import { visitorOf } from "../visitor.ts";
import { PublicAnswers } from "./public-answers.ts";

const tags = ["Fair access"];
const params = CampaignParams;

export function roomProgressRoute(app: App, { engine, fairness }: Services): void {
  const answers = new PublicAnswers();

  app.get("/v1/campaigns/:id/queue", {
    schema: {
      operationId: "getRoom",
      tags,
      summary: "How the waiting room is moving",
      description: "The same for everybody. Needs no token and can be cached.",
      params,
      response: { 200: RoomOut },
    },
    async handler(request, reply) {
      const { id } = request.params;
      found(engine.catalogue.lastSeen(id) ?? (await engine.catalogue.campaign(id)), "campaign");
      const view = accepted((await fairness.rooms.view(id)) ?? noRoom);
      answers.send(request, reply, { variant: id, sources: [view] }, () => view);
      return reply;
    },
  });
}

export function myFairnessRoutes(app: App, { engine, fairness, admissionControl }: Services): void {
  app.post("/v1/campaigns/:id/queue", {
    schema: {
      operationId: "joinRoom",
      tags,
      summary: "Join the waiting room, or with `place` look again",
      description: "After a pass is used or has ended, this joins again at the back.",
      params,
      body: fields({ place: Type.Optional(orNull(text(1, 100))) }),
      response: {
        200: Type.Object({
          place: Type.String({
            description: "Keep it, and send it back: it survives a restart.",
          }),
          rank: Type.Integer({
            description: "Compare it with the room's `calledTo` and `marks`.",
          }),
          position: Type.Integer({
            description:
              "An estimate, from 1. Before the opening, how many are waiting. 0 once admitted.",
          }),
          pass: nullable(Type.String({ description: "Send it as `Rushgate-Pass`." })),
          passEndsAt: nullable(InstantOut),
        }),
      },
    },
    async handler(request) {
      const campaign = found(await engine.catalogue.campaign(request.params.id), "campaign");
      const place = accepted(
        await admissionControl.queue(campaign, visitorOf(request), request.body.place ?? undefined),
      );
      return { ...place, passEndsAt: isoOrNull(place.passEndsAt) };
    },
  });

  app.post("/v1/campaigns/:id/challenges", {
    schema: {
      operationId: "getChallenge",
      tags,
      summary: "A challenge to solve, after `challenge_required`",
      description:
        "Send the request again with the solution, as base64 JSON, in `Rushgate-Challenge`.",
      params,
      body: fields({ action: kindChoice("action", ["join"]) }),
      response: { 201: PuzzleOut },
    },
    async handler({ params, body: { action }, shopper: { userId } }, reply) {
      const { id } = found(await engine.catalogue.campaign(params.id), "campaign");
      return reply.code(201).send(await fairness.challenges.issue({ scope: id, action, userId }));
    },
  });
}

declare module "fastify" {
  interface FastifyRequest {
    /** The shopper's order that the path names, if `limitReads` had to read it. */
    order?: Order;
  }
}

/** Applies a campaign's rate rules to the scope's reads of that campaign or of an order in it. */
export function limitReads(scope: App, { engine, admissionControl }: Services): void {
  // A page asks about one order again and again, and must be refused before it is read.
  const limitedOrders = new ByteCache<string, string>(16);
  scope.decorateRequest("order");

  scope.addHook("preHandler", async (request) => {
    if (request.method !== "GET") return;
    const { userId } = request.shopper;
    const { id, no } = request.params as { id?: string; no?: string };
    let campaignId = no === undefined ? id : limitedOrders.get(`${no} ${userId}`);
    if (no !== undefined && campaignId === undefined) {
      const order = await findOrder(engine.store, no);
      // It is for the route to say whether someone else has a share in it.
      if (order.userId !== userId) return;
      request.order = order;
      campaignId = order.campaignId;
    }
    if (campaignId === undefined) return;
    const { catalogue } = engine;
    const campaign = catalogue.lastSeen(campaignId) ?? (await catalogue.campaign(campaignId));
    if (!campaign) return;
    if (request.order && campaign.rateRules.length > 0)
      limitedOrders.set(`${no} ${userId}`, campaignId);
    const refusal = await admissionControl.refuseRead(campaign, visitorOf(request));
    if (refusal) throw new Refused(refusal);
  });
}
