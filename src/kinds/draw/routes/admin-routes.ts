import Type from "typebox";
import { userIdFor, userIdToFind } from "../../../http/admin/named-people.ts";
import { readCampaign, readCampaignWithItems } from "../../../http/admin/read-campaign.ts";
import { operatorActionOf } from "../../../http/admin/require-operator.ts";
import { found, resultOf } from "../../../http/answer.ts";
import type { App } from "../../../http/create-app.ts";
import { requireKind } from "../../../http/require-kind.ts";
import type { Services } from "../../../http/services.ts";
import { CampaignParams } from "../../../schemas/campaign.ts";
import { fields, integer, Person, text } from "../../../schemas/fields.ts";
import { ItemKey } from "../../../schemas/item.ts";
import { OrderOut } from "../../../schemas/order.ts";
import { isPosition, PageOf, pageQuery, toRecordPage } from "../../../schemas/paging.ts";
import { digestOf } from "../../../schemas/request-digest.ts";
import { keyOfReference, toGrantRequest } from "../grants.ts";
import { drawCommands, drawRulebook } from "../rules/commands.ts";
import { maxGrant } from "../rules/grant-chances.ts";
import { DrawOut, GrantOut, OddsOut, presentDraw, presentGrant, presentOdds } from "../schemas.ts";
import { drawTable, grantTable } from "../tables/draws.ts";

const tags = ["Draws"];
const params = CampaignParams;
const querystring = fields({ ...pageQuery(isPosition), userId: Type.Optional(Person) });
const Reference = text(1, 128, {
  description: "Your own id for this. A repeat for the same person counts once.",
});
const Reason = text(1, 500, { description: "It goes in the operators' log." });

export function adminDrawRoutes(app: App, services: Services): void {
  const { engine, present } = services;
  const { store, clock } = engine;
  const drawId = async (id: string): Promise<string> =>
    requireKind(drawRulebook, await readCampaign(engine, id)).id;

  app.get("/v1/admin/campaigns/:id/odds", {
    config: { needs: "campaigns:read" },
    schema: {
      operationId: "getOddsInFull",
      tags,
      summary: "A draw's odds and exact pool. The seed is no less secret here",
      params,
      response: { 200: OddsOut },
    },
    async handler({ params }) {
      const [campaign, items] = await readCampaignWithItems(engine, params.id);
      return presentOdds(requireKind(drawRulebook, campaign), items, clock.now());
    },
  });

  app.get("/v1/admin/campaigns/:id/draws", {
    config: { needs: "orders:read" },
    schema: {
      operationId: "listDraws",
      tags,
      summary: "Every draw, newest first",
      params,
      querystring,
      response: { 200: PageOf(DrawOut) },
    },
    async handler({ params, query }) {
      const [id, userId] = [await drawId(params.id), await userIdToFind(services, query.userId)];
      return toRecordPage(
        query,
        (page) => store.read((session) => drawTable.list(session, id, { ...page, userId })),
        presentDraw,
      );
    },
  });

  app.get("/v1/admin/campaigns/:id/chances", {
    config: { needs: "orders:read" },
    schema: {
      operationId: "listGrants",
      tags,
      summary: "Grants and revocations, newest first",
      params,
      querystring,
      response: { 200: PageOf(GrantOut) },
    },
    async handler({ params, query }) {
      const [id, userId] = [await drawId(params.id), await userIdToFind(services, query.userId)];
      return toRecordPage(
        query,
        (page) => store.read((session) => grantTable.list(session, id, { ...page, userId })),
        presentGrant,
      );
    },
  });

  app.post("/v1/admin/campaigns/:id/chances", {
    config: { needs: "orders:write" },
    schema: {
      operationId: "grantChances",
      tags,
      summary: "Grant chances to someone, or revoke granted ones",
      params,
      body: fields({
        userId: Person,
        chances: integer(-maxGrant, maxGrant, { description: "Below 0, it revokes." }),
        reference: Reference,
        reason: Type.Optional(Reason),
      }),
      response: { 201: GrantOut },
    },
    async handler(request, reply) {
      const id = await drawId(request.params.id);
      const body = { ...request.body, userId: await userIdFor(services, request.body.userId) };
      const grants = [toGrantRequest(body)];
      const granted = resultOf(
        await engine.settle(
          id,
          drawCommands.grantChances,
          { grants },
          operatorActionOf(request, id, body),
        ),
      );
      return reply.code(201).send(presentGrant(found(granted[0], "grant")));
    },
  });

  app.post("/v1/admin/campaigns/:id/gifts", {
    config: { needs: "orders:write" },
    schema: {
      operationId: "givePrize",
      tags,
      summary: "Give someone a prize from the stock, outside the draw",
      description: "The rules page shows how many were given this way.",
      params,
      body: fields({ userId: Person, item: ItemKey, reference: Reference, reason: Reason }),
      response: { 201: OrderOut },
    },
    async handler(request, reply) {
      const id = await drawId(request.params.id);
      const body = { ...request.body, userId: await userIdFor(services, request.body.userId) };
      const { userId, item, reference } = body;
      const input = {
        userId,
        item,
        key: `gift-${keyOfReference(reference)}`,
        digest: digestOf(item),
      };
      const order = resultOf(
        await engine.manage(id, drawCommands.givePrize, input, operatorActionOf(request, id, body)),
      );
      return reply.code(201).send(present.order(order));
    },
  });
}
