import Type from "typebox";
import type { Campaign } from "../../../core/campaign.ts";
import { Refused } from "../../../core/refusal.ts";
import type { Engine } from "../../../engine/engine.ts";
import { found, resultOf, sendKeyed } from "../../../http/answer.ts";
import type { App } from "../../../http/create-app.ts";
import { requireKind } from "../../../http/require-kind.ts";
import type { Services } from "../../../http/services.ts";
import { viewerOf } from "../../../http/shop/require-viewer.ts";
import { visitorOf } from "../../../http/visitor.ts";
import { CampaignParams } from "../../../schemas/campaign.ts";
import { fields, Money, NoFields, nullable } from "../../../schemas/fields.ts";
import { ItemKey } from "../../../schemas/item.ts";
import { Address, OrderOut } from "../../../schemas/order.ts";
import {
  defaultPageSize,
  isPosition,
  PageOf,
  pageQuery,
  toPage,
  toRecordPage,
} from "../../../schemas/paging.ts";
import { KeyHeader, PendingOut, spellAddress } from "../../../schemas/place-order.ts";
import { digestOf } from "../../../schemas/request-digest.ts";
import { findOverLimit } from "../owner-limit.ts";
import { campaignIdOfBargain } from "../rules/bargain.ts";
import { bargainCommands, bargainRulebook } from "../rules/commands.ts";
import {
  BargainOut,
  BargainParams,
  HelpOut,
  presentBargain,
  presentHelp,
  ShopBargainOut,
} from "../schemas.ts";
import { bargainTable, findBargains, findHelps, listHelpsOn } from "../tables.ts";

const tags = ["Bargains"];
const helpsShown = 20;

function campaignIdOf(bargainId: string): string {
  return found(campaignIdOfBargain(bargainId), "bargain");
}

async function campaignOfBargain({ catalogue }: Engine, id: string): Promise<Campaign> {
  return found(await catalogue.campaign(campaignIdOf(id)), "bargain");
}

/** Whoever has the link may look. */
export function publicBargainRoutes(app: App, { engine, readToken }: Services): void {
  const { store, clock } = engine;

  app.get("/v1/bargains/:id", {
    config: { campaignIdOf },
    schema: {
      operationId: "getBargain",
      tags,
      summary: "A bargain as it stands, with its latest helps",
      description: "Needs no token. With one, it also says what the bargain is to that shopper.",
      params: BargainParams,
      response: {
        200: Type.Object({
          ...ShopBargainOut.properties,
          helps: Type.Array(HelpOut, { description: `The latest ${helpsShown}, newest first.` }),
          isMine: Type.Boolean(),
          myCut: nullable(Money),
        }),
      },
    },
    async handler(request, reply) {
      const { id } = request.params;
      const campaign = await campaignOfBargain(engine, id);
      const userId = viewerOf(request, readToken)?.userId;
      reply.header("cache-control", "no-store");
      const { bargain, helps, mine } = await store.sideRead(async (session) => {
        const bargain = found((await findBargains(session, [id]))[0], "bargain");
        const helps = await listHelpsOn(session, id, { from: bargain.cutsMade, limit: helpsShown });
        const [mine] = userId === undefined ? [] : await findHelps(session, [[id, userId]]);
        return { bargain, helps, mine };
      });
      return {
        ...presentBargain(bargain, campaign, clock.now()),
        isOwnerAtLimit: (await findOverLimit(engine, campaign, [bargain])).length > 0,
        helps: helps.map(presentHelp),
        isMine: bargain.userId === userId,
        myCut: mine?.cut ?? null,
      };
    },
  });

  app.get("/v1/bargains/:id/helps", {
    config: { campaignIdOf },
    schema: {
      operationId: "listHelps",
      tags,
      summary: "Who helped, newest first",
      params: BargainParams,
      querystring: Type.Object(pageQuery(isPosition)),
      response: { 200: PageOf(HelpOut) },
    },
    async handler({ params: { id }, query: { cursor, limit = defaultPageSize } }, reply) {
      const helps = await store.sideRead(async (session) => {
        const { cutsMade } = found((await findBargains(session, [id]))[0], "bargain");
        const from = cursor === undefined ? cutsMade : Number(cursor) - 1;
        return listHelpsOn(session, id, { from, limit: limit + 1 });
      });
      reply.header("cache-control", "no-store");
      return toPage(helps, limit, ({ number }) => number, presentHelp);
    },
  });
}

/** Starts and helps pass the gate, which limits their rate. */
export function crowdBargainRoutes(app: App, { engine, admissionControl }: Services): void {
  app.post("/v1/campaigns/:id/bargains", {
    schema: {
      operationId: "startBargain",
      tags,
      summary: "Start a bargain on an item",
      params: CampaignParams,
      headers: KeyHeader,
      body: fields({ item: ItemKey, address: Type.Optional(nullable(Address)) }),
      response: { 201: BargainOut, 202: PendingOut },
    },
    async handler(request, reply) {
      const { params, headers, body, shopper } = request;
      const { item, address = null } = body;
      const campaign = found(await engine.catalogue.campaign(params.id), "campaign");
      const input = {
        userId: shopper.userId,
        key: headers["idempotency-key"],
        digest: digestOf(JSON.stringify([item, spellAddress(address)])),
        item,
        address,
        name: shopper.name ?? undefined,
        contact: shopper.contact,
      };
      sendKeyed(
        reply,
        admissionControl.submit(campaign, bargainCommands.startBargain, input, visitorOf(request)),
        (bargain) => presentBargain(bargain, campaign, engine.clock.now()),
      );
      return reply;
    },
  });

  app.post("/v1/bargains/:id/helps", {
    schema: {
      operationId: "helpBargain",
      tags,
      summary: "Cut the price of someone's bargain, once",
      params: BargainParams,
      headers: KeyHeader,
      body: NoFields,
      response: { 201: HelpOut, 202: PendingOut },
    },
    async handler(request, reply) {
      const { params, headers, shopper } = request;
      const campaign =
        engine.catalogue.lastSeen(campaignIdOfBargain(params.id) ?? "") ??
        (await campaignOfBargain(engine, params.id));
      const input = {
        userId: shopper.userId,
        key: headers["idempotency-key"],
        digest: params.id,
        bargainId: params.id,
        name: shopper.name ?? undefined,
      };
      sendKeyed(
        reply,
        admissionControl.submit(campaign, bargainCommands.helpBargain, input, visitorOf(request)),
        presentHelp,
      );
      return reply;
    },
  });
}

export function myBargainRoutes(app: App, { engine, admissionControl, present }: Services): void {
  app.get("/v1/campaigns/:id/bargains", {
    schema: {
      operationId: "listMyBargains",
      tags,
      summary: "Your own bargains on an offer, newest first",
      params: CampaignParams,
      querystring: Type.Object(pageQuery(isPosition)),
      response: { 200: PageOf(ShopBargainOut) },
    },
    async handler({ params, query, shopper: { userId } }) {
      const campaign = requireKind(bargainRulebook, await engine.catalogue.campaign(params.id));
      return toRecordPage(
        query,
        async (page) => {
          const bargains = await engine.store.sideRead((session) =>
            bargainTable.list(session, campaign.id, { ...page, userId }),
          );
          const overLimit = new Set(await findOverLimit(engine, campaign, bargains));
          return bargains.map((bargain) => ({
            ...bargain,
            isOwnerAtLimit: overLimit.has(bargain),
          }));
        },
        ({ isOwnerAtLimit, ...bargain }) => ({
          ...presentBargain(bargain, campaign, engine.clock.now()),
          isOwnerAtLimit,
        }),
      );
    },
  });

  app.post("/v1/bargains/:id/buy", {
    schema: {
      operationId: "buyEarly",
      tags,
      summary: "Order at your bargain's present price, where the offer allows it",
      description:
        "A bargain that already has an order to pay answers that. If the hold lapses, the bargain goes on.",
      params: BargainParams,
      body: NoFields,
      response: { 200: OrderOut },
    },
    async handler(request) {
      const [{ id }, { userId }] = [request.params, request.shopper];
      const campaign = await campaignOfBargain(engine, id);
      const refusal = admissionControl.refuseBlocked(visitorOf(request));
      if (refusal) throw new Refused(refusal);
      return present.order(
        resultOf(
          await engine.settle(
            campaign.id,
            bargainCommands.buyEarly,
            { id, userId },
            { requestId: request.id },
          ),
        ),
      );
    },
  });
}
