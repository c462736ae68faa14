import Type from "typebox";
import type { Campaign } from "../../core/campaign.ts";
import { hasManyItems, kindNames } from "../../core/kinds.ts";
import { isOrderNumber } from "../../core/order-number.ts";
import type { Holder } from "../../core/rules/new-order.ts";
import type { Engine } from "../../engine/engine.ts";
import { callerOf, visitorOf } from "../../kinds/tasks/caller.ts";
import { choice, NoFields } from "../../schemas/fields.ts";
import { OrderOut, OrderParams, presentOrder } from "../../schemas/order.ts";
import { defaultPageSize, PageOf, pageQuery, toPage } from "../../schemas/paging.ts";
import { placeOrderSchema, sealHolders, toPlaceOrder } from "../../schemas/place-order.ts";
import { searchOrders } from "../../store/order-search.ts";
import { found, resultOf, sendKeyed } from "../answer.ts";
import type { App } from "../create-app.ts";
import { findOrder } from "../find-order.ts";
import type { Services } from "../services.ts";

const tags = ["Shop"];

/** What the crowd sends. The gate limits its rate, by the campaign's own limits. */
export function crowdRoutes(app: App, { engine, doorkeeper, vault }: Services): void {
  const { catalogue } = engine;

  app.post("/v1/campaigns/:id/orders", { schema: placeOrderSchema }, (request, reply) => {
    const { params, headers, body, shopper } = request;
    function place(campaign: Campaign, holders?: Holder[]): void {
      const order = toPlaceOrder(shopper, headers["idempotency-key"], body, holders);
      const input = hasManyItems(campaign) ? { ...order, caller: callerOf(request) } : order;
      sendKeyed(
        reply,
        doorkeeper.submit(campaign, "placeOrder", input, visitorOf(request)),
        presentOrder,
      );
    }
    // The usual path makes no promise: at sell-out, that is a good part of its cost.
    const campaign = catalogue.lastSeen(params.id);
    if (campaign && !body.holders) return place(campaign);
    catalogue
      .campaign(params.id)
      .then(async (loaded) =>
        place(found(loaded, "campaign"), await sealHolders(vault, params.id, body)),
      )
      .catch((error) => reply.send(error));
  });
}

export function myOrderRoutes(app: App, engine: Engine): void {
  const { store } = engine;

  app.get(
    "/v1/orders",
    {
      schema: {
        operationId: "listMyOrders",
        tags,
        summary: "The shopper's orders, newest first",
        querystring: Type.Object({
          ...pageQuery(isOrderNumber),
          kind: Type.Optional(choice(kindNames)),
        }),
        response: { 200: PageOf(OrderOut) },
      },
    },
    async ({ query, shopper }) => {
      const { cursor, kind, limit = defaultPageSize } = query;
      const orders = await store.sideRead((session) =>
        searchOrders(session, {
          userIds: [shopper.userId],
          kind,
          before: cursor,
          limit: limit + 1,
        }),
      );
      return toPage(orders, limit, ({ no }) => no, presentOrder);
    },
  );

  app.get(
    "/v1/orders/:no",
    {
      schema: {
        operationId: "getMyOrder",
        tags,
        summary: "One of the shopper's orders",
        params: OrderParams,
        response: { 200: OrderOut },
      },
    },
    async ({ params, shopper }) => presentOrder(await findOrder(store, params.no, shopper.userId)),
  );

  app.post(
    "/v1/orders/:no/cancel",
    {
      schema: {
        operationId: "cancelMyOrder",
        tags,
        summary: "Give up a held order, or give back a task",
        params: OrderParams,
        body: NoFields,
        response: { 200: OrderOut },
      },
    },
    async ({ id: requestId, params, shopper }) => {
      const { campaignId, no } = await findOrder(store, params.no, shopper.userId);
      return presentOrder(
        resultOf(
          await engine.settle(campaignId, "cancelOrder", { no, by: "shopper" }, { requestId }),
        ),
      );
    },
  );
}
