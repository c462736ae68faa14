import Type from "typebox";
import { maxPrice } from "../../../core/item.ts";
import { found, sendKeyed } from "../../../http/answer.ts";
import type { App } from "../../../http/create-app.ts";
import type { Services } from "../../../http/services.ts";
import { visitorOf } from "../../../http/visitor.ts";
import { CampaignParams } from "../../../schemas/campaign.ts";
import { fields, integer } from "../../../schemas/fields.ts";
import { ItemKey, ItemParams } from "../../../schemas/item.ts";
import { defaultPageSize, isPosition, PageOf, pageQuery, toPage } from "../../../schemas/paging.ts";
import { buyerNameOf, KeyHeader, PendingOut } from "../../../schemas/place-order.ts";
import { digestOf } from "../../../schemas/request-digest.ts";
import { callerOf } from "../caller.ts";
import { listOwnBids } from "../own-bids.ts";
import { taskCommands } from "../rules/commands.ts";
import { BidOut, OwnBidOut, presentBid, presentOwnBid } from "../schemas.ts";

const tags = ["Tasks"];

/** Bids pass the gate, which limits their rate. */
export function bidRoute(app: App, { engine, admissionControl }: Services): void {
  app.post("/v1/campaigns/:id/items/:key/bids", {
    schema: {
      operationId: "placeBid",
      tags,
      summary: "Bid for a task, or change your bid. Each person's latest counts",
      params: ItemParams,
      headers: KeyHeader,
      body: fields({
        amount: integer(0, maxPrice, { description: "At most the reward, in minor units." }),
      }),
      response: { 201: BidOut, 202: PendingOut },
    },
    async handler(request, reply) {
      const { params, headers, body, shopper } = request;
      const campaign = found(await engine.catalogue.campaign(params.id), "campaign");
      const input = {
        userId: shopper.userId,
        key: headers["idempotency-key"],
        digest: digestOf(`${body.amount} ${params.key}`),
        item: params.key,
        amount: body.amount,
        name: buyerNameOf(shopper),
        contact: shopper.contact,
        caller: callerOf(request),
      };
      sendKeyed(
        reply,
        admissionControl.submit(campaign, taskCommands.placeBid, input, visitorOf(request)),
        presentBid,
      );
      return reply;
    },
  });
}

export function myBidsRoute(app: App, { engine }: Services): void {
  const { store, catalogue } = engine;

  app.get("/v1/campaigns/:id/bids", {
    schema: {
      operationId: "listMyBids",
      tags,
      summary: "Your own bids on a board and how they stand, newest first",
      params: CampaignParams,
      querystring: Type.Object({ ...pageQuery(isPosition), item: Type.Optional(ItemKey) }),
      response: { 200: PageOf(OwnBidOut) },
    },
    async handler({ params, query: { cursor, item, limit = defaultPageSize }, shopper }) {
      const board = found(await catalogue.campaign(params.id), "campaign");
      const before = Number(cursor ?? Number.MAX_SAFE_INTEGER);
      const bids = await store.sideRead((session) =>
        listOwnBids(session, board, { userId: shopper.userId, before, item, limit: limit + 1 }),
      );
      return toPage(bids, limit, ({ position }) => position, presentOwnBid);
    },
  });
}
