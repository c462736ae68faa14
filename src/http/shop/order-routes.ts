import Type from "typebox";
import type { Campaign } from "../../core/campaign.ts";
import { isOrderNumber } from "../../core/order-number.ts";
import type { PlaceOrder } from "../../core/rules/new-order.ts";
import { placeOrder } from "../../core/rules/place-order.ts";
import { sharedCommands } from "../../core/rules/shared-commands.ts";
import { NoFields } from "../../schemas/fields.ts";
import { foreignRequests, requireNone } from "../../schemas/foreign-fields.ts";
import { kindChoice } from "../../schemas/kind-slots.ts";
import { OrderOut, OrderParams } from "../../schemas/order.ts";
import { defaultPageSize, PageOf, pageQuery, toPage } from "../../schemas/paging.ts";
import { placeOrderSchema, toPlaceOrder } from "../../schemas/place-order.ts";
import { searchOrders } from "../../store/order-search.ts";
import { found, resultOf, sendKeyed } from "../answer.ts";
import type { App } from "../create-app.ts";
import { findOrder } from "../find-order.ts";
import type { Services } from "../services.ts";
import { visitorOf } from "../visitor.ts";

const tags = ["Shop"];

/** What the crowd sends. The gate limits its rate, by the campaign's own limits. */
export function crowdRoutes(app: App, services: Services): void {
  const { engine, kinds, admissionControl } = services;
  const { catalogue } = engine;

  app.post("/v1/campaigns/:id/orders", { schema: placeOrderSchema }, (request, reply) => {
    const { params, headers, body, shopper } = request;
    const submit = (campaign: Campaign, order: PlaceOrder): void =>
      sendKeyed(
        reply,
        admissionControl.submitOrder(campaign, placeOrder, order, visitorOf(request)),
      );

    function place(campaign: Campaign): Promise<void> | void {
      const kind = kinds.of(campaign);
      requireNone(foreignRequests(kinds, kind, "newOrder", body));
      const order =
        kind.readOrder?.(request, services) ??
        toPlaceOrder(shopper, headers["idempotency-key"], body);
      return order instanceof Promise
        ? order.then((read) => submit(campaign, read))
        : submit(campaign, order);
    }

    const campaign = catalogue.lastSeen(params.id);
    const placing = campaign
      ? place(campaign)
      : catalogue.campaign(params.id).then((loaded) => place(found(loaded, "campaign")));
    placing?.catch((error) => reply.send(error));
  });
}

export function myOrderRoutes(app: App, { engine, present }: Services): void {
  const { store } = engine;

  app.get("/v1/orders", {
    schema: {
      operationId: "listMyOrders",
      tags,
      summary: "The shopper's orders, newest first",
      querystring: Type.Object({
        ...pageQuery(isOrderNumber),
        kind: Type.Optional(kindChoice("kind")),
      }),
      response: { 200: PageOf(OrderOut) },
    },
    async handler({ query, shopper }) {
      const { cursor, kind, limit = defaultPageSize } = query;
      const orders = await store.sideRead((session) =>
        searchOrders(session, {
          userIds: [shopper.userId],
          kind,
          before: cursor,
          limit: limit + 1,
        }),
      );
      return toPage(orders, limit, ({ no }) => no, present.order);
    },
  });

  app.get("/v1/orders/:no", {
    schema: {
      operationId: "getMyOrder",
      tags,
      summary: "One of the shopper's orders",
      params: OrderParams,
      response: { 200: OrderOut },
    },
    handler: async ({ order, params, shopper }) =>
      present.order(order ?? (await findOrder(store, params.no, shopper.userId))),
  });

  app.post("/v1/orders/:no/cancel", {
    schema: {
      operationId: "cancelMyOrder",
      tags,
      summary: "Give up a held order, or give back a task",
      params: OrderParams,
      body: NoFields,
      response: { 200: OrderOut },
    },
    async handler({ id: requestId, params, shopper }) {
      const { campaignId, no } = await findOrder(store, params.no, shopper.userId);
      return present.order(
        resultOf(
          await engine.settle(
            campaignId,
            sharedCommands.cancelOrder,
            { no, by: "shopper" },
            { requestId },
          ),
        ),
      );
    },
  });
}
