import Type from "typebox";
import { liveStatuses } from "../../../core/order.ts";
import { Refused } from "../../../core/refusal.ts";
import { refuseViewer } from "../../../core/visibility.ts";
import { found, resultOf, sendKeyed } from "../../../http/answer.ts";
import type { App } from "../../../http/create-app.ts";
import { findOrder } from "../../../http/find-order.ts";
import { requireKind } from "../../../http/require-kind.ts";
import type { Services } from "../../../http/services.ts";
import { PublicAnswers } from "../../../http/shop/public-answers.ts";
import { visitorOf } from "../../../http/visitor.ts";
import { ShortCache } from "../../../runtime/short-cache.ts";
import { CampaignParams } from "../../../schemas/campaign.ts";
import { fields, InstantOut, iso, NoFields, nullable } from "../../../schemas/fields.ts";
import { Address, OrderOut, OrderParams } from "../../../schemas/order.ts";
import {
  isPosition,
  PageOf,
  pageQuery,
  shortListQuery,
  toRecordPage,
  toShortPage,
} from "../../../schemas/paging.ts";
import { buyerNameOf, KeyHeader, PendingOut } from "../../../schemas/place-order.ts";
import { findCounters } from "../../../store/counters.ts";
import { listLatestOrders } from "../../../store/orders.ts";
import { readCode } from "../codes.ts";
import { entrants } from "../rules/chances.ts";
import { drawCommands, drawRulebook } from "../rules/commands.ts";
import { awardOf } from "../rules/prize.ts";
import {
  ChancesOut,
  DrawOut,
  OddsOut,
  presentChances,
  presentDraw,
  presentOdds,
} from "../schemas.ts";
import { drawTable } from "../tables/draws.ts";

const tags = ["Draws"];
const params = CampaignParams;
const winnersShown = 20;

export function publicDrawRoutes(app: App, { engine }: Services): void {
  const { catalogue, clock, store } = engine;
  const answers = new PublicAnswers();
  const latest = new ShortCache(16, (id) =>
    store.sideRead((session) => listLatestOrders(session, id, 5 * winnersShown)),
  );

  app.get("/v1/campaigns/:id/odds", {
    schema: {
      operationId: "getOdds",
      tags,
      summary: "A draw's odds, pool and commitment, and after its close its seed",
      description: "Needs no token and can be cached.",
      params,
      response: { 200: OddsOut },
    },
    async handler(request, reply) {
      const campaign = requireKind(drawRulebook, await catalogue.campaign(request.params.id));
      const items = await catalogue.items(campaign);
      answers.send(request, reply, { variant: campaign.id, sources: [campaign, items] }, () =>
        presentOdds(campaign, items, clock.now()),
      );
      return reply;
    },
  });

  app.get("/v1/campaigns/:id/winners", {
    schema: {
      operationId: "listRecentWinners",
      tags,
      summary: `A draw's latest ${winnersShown} winners who have or can claim their prize, with their names masked`,
      description: "Needs no token and can be cached.",
      querystring: shortListQuery,
      params,
      response: {
        200: PageOf(
          Type.Object({ name: nullable(Type.String()), prize: Type.String(), at: InstantOut }),
        ),
      },
    },
    async handler(request, reply) {
      const { id } = requireKind(drawRulebook, await catalogue.campaign(request.params.id));
      const orders = await latest.get(id);
      const variant = `${id} ${request.query.cursor} ${request.query.limit}`;
      answers.send(request, reply, { variant, sources: [orders] }, () =>
        toShortPage(
          orders
            .filter((order) => !awardOf(order)?.isGift && liveStatuses.includes(order.status))
            .slice(0, winnersShown)
            .map((order) => ({
              name: awardOf(order)?.maskedName ?? null,
              prize: order.lines[0]?.item,
              at: iso(order.createdAt),
            })),
          request.query,
        ),
      );
      return reply;
    },
  });
}

/** Draws pass the gate, which limits their rate. */
export function crowdDrawRoute(app: App, { engine, admissionControl }: Services): void {
  const { catalogue } = engine;

  app.post("/v1/campaigns/:id/draws", {
    schema: {
      operationId: "makeDraw",
      tags,
      summary: "Spend a chance, and draw",
      description: "A repeat with the same key answers the same result, a loss too.",
      params,
      headers: KeyHeader,
      body: NoFields,
      response: { 201: DrawOut, 202: PendingOut },
    },
    async handler(request, reply) {
      const { params, headers, shopper } = request;
      const campaign = found(
        catalogue.lastSeen(params.id) ?? (await catalogue.campaign(params.id)),
        "campaign",
      );
      const { userId } = shopper;
      const input = {
        userId,
        key: headers["idempotency-key"],
        digest: "draw",
        name: buyerNameOf(shopper),
        contact: shopper.contact,
      };
      sendKeyed(
        reply,
        admissionControl.submit(campaign, drawCommands.makeDraw, input, visitorOf(request)),
        presentDraw,
      );
      return reply;
    },
  });
}

export function myDrawRoutes(app: App, { engine, vault, present, kinds }: Services): void {
  const { catalogue, clock, store } = engine;

  app.get("/v1/campaigns/:id/chances", {
    schema: {
      operationId: "getMyChances",
      tags,
      summary: "Your chances in a draw",
      params,
      response: { 200: ChancesOut },
    },
    async handler({ params, shopper }) {
      const { userId } = shopper;
      const campaign = requireKind(drawRulebook, await catalogue.campaign(params.id));
      const refusal = refuseViewer(kinds, campaign, shopper, clock.now());
      if (refusal) throw new Refused(refusal);
      const [counter] = await store.sideRead((session) =>
        findCounters(session, campaign.id, [entrants.prefix + userId]),
      );
      return presentChances(campaign, userId, entrants.valueOf(counter), clock.now());
    },
  });

  app.get("/v1/campaigns/:id/draws", {
    schema: {
      operationId: "listMyDraws",
      tags,
      summary: "Your own draws, newest first",
      params,
      querystring: Type.Object(pageQuery(isPosition)),
      response: { 200: PageOf(DrawOut) },
    },
    async handler({ params, query, shopper: { userId } }) {
      const { id } = requireKind(drawRulebook, await catalogue.campaign(params.id));
      return toRecordPage(
        query,
        (page) => store.sideRead((session) => drawTable.list(session, id, { ...page, userId })),
        presentDraw,
      );
    },
  });

  app.post("/v1/orders/:no/claim", {
    schema: {
      operationId: "claimPrize",
      tags,
      summary: "Give or correct the address for a prize that is goods",
      params: OrderParams,
      body: fields({ address: Address }),
      response: { 200: OrderOut },
    },
    async handler({ id: requestId, params, body, shopper }) {
      const { campaignId, no } = await findOrder(store, params.no, shopper.userId);
      return present.order(
        resultOf(
          await engine.settle(campaignId, drawCommands.claimPrize, { ...body, no }, { requestId }),
        ),
      );
    },
  });

  app.get("/v1/orders/:no/code", {
    schema: {
      operationId: "getPrizeCode",
      tags,
      summary: "The code that you won",
      params: OrderParams,
      response: { 200: Type.Object({ code: Type.String() }) },
    },
    async handler({ params, shopper }) {
      const order = await findOrder(store, params.no, shopper.userId);
      const place = found(order.status === "fulfilled" ? awardOf(order)?.code : undefined, "code");
      const keyring = await vault.open();
      return {
        code: found(await store.sideRead((session) => readCode(session, keyring, place)), "code"),
      };
    },
  });
}
