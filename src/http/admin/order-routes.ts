import Type, { type Static, type TObject } from "typebox";
import { findContact, findUserIds } from "../../access/identity/shoppers.ts";
import { findRule, kindOf } from "../../core/kinds.ts";
import { type Order, orderStatuses } from "../../core/order.ts";
import { isOrderNumber } from "../../core/order-number.ts";
import type { Outcome } from "../../engine/outcome.ts";
import { choice, fields, integer, NoFields, nullable, Person, text } from "../../schemas/fields.ts";
import { toLines } from "../../schemas/lines.ts";
import { OrderOut, OrderParams, presentOrder } from "../../schemas/order.ts";
import { defaultPageSize, PageOf, pageQuery, toPage } from "../../schemas/paging.ts";
import { refundRequestFields } from "../../schemas/payment.ts";
import { presentWriteOffs, WriteOffsOut } from "../../schemas/write-offs.ts";
import type { Deed } from "../../store/operator-log.ts";
import { searchOrders } from "../../store/order-search.ts";
import { resultOf } from "../answer.ts";
import type { App } from "../create-app.ts";
import { findOrder } from "../find-order.ts";
import type { Services } from "../services.ts";
import { readCampaign } from "./read-campaign.ts";
import { deedOf } from "./require-operator.ts";

const tags = ["Orders"];

const OrderWithContactOut = Type.Object({
  ...OrderOut.properties,
  contact: nullable(Type.String({ description: "What the shopper signed in with, if by a code." })),
  writeOffs: Type.Optional(WriteOffsOut),
});

interface Action<Body extends TObject> {
  readonly summary: string;
  readonly description?: string;
  readonly body: Body;
  run(order: Order, body: Static<Body>, deed: Deed): Promise<Outcome<Order>>;
}

export function adminOrderRoutes(app: App, { engine, settings }: Services): void {
  const shared = { tags, params: OrderParams, response: { 200: OrderOut } };

  function action<Body extends TObject>(name: string, { run, body, ...about }: Action<Body>): void {
    app.post(
      `/v1/admin/orders/:no/${name}`,
      {
        config: { needs: "orders:write" },
        schema: { ...shared, ...about, operationId: `${name}Order`, body: body as TObject },
      },
      async (request) => {
        const order = await findOrder(engine.store, request.params.no);
        const body = request.body as Static<Body> & object;
        return presentOrder(resultOf(await run(order, body, deedOf(request, order.no, body))));
      },
    );
  }

  app.get(
    "/v1/admin/orders",
    {
      config: { needs: "orders:read" },
      schema: {
        operationId: "searchOrders",
        tags,
        summary: "Orders in all campaigns, newest first",
        querystring: fields({
          ...pageQuery(isOrderNumber),
          person: Type.Optional(Person),
          status: Type.Optional(choice(orderStatuses)),
          campaignId: Type.Optional(text(1, 64)),
        }),
        response: { 200: PageOf(OrderOut) },
      },
    },
    async ({ query: { cursor, limit = defaultPageSize, person, status, campaignId } }) => {
      const orders = await engine.store.read(async (session) => {
        const userIds =
          person === undefined
            ? undefined
            : await findUserIds(session, person, settings.phoneRegions);
        return searchOrders(session, {
          before: cursor,
          limit: limit + 1,
          userIds,
          status,
          campaignId,
        });
      });
      return toPage(orders, limit, ({ no }) => no, presentOrder);
    },
  );

  app.get(
    "/v1/admin/orders/:no",
    {
      config: { needs: "orders:read" },
      schema: {
        ...shared,
        operationId: "getOrder",
        summary: "An order",
        response: { 200: OrderWithContactOut },
      },
    },
    async ({ params }) => {
      const order = await findOrder(engine.store, params.no);
      const contact = await engine.store.read((session) => findContact(session, order.userId));
      const campaign = await readCampaign(engine, order.campaignId);
      const writeOffs = findRule(campaign.kind, "refundOrder")
        ? presentWriteOffs(kindOf(campaign).goods, order)
        : undefined;
      return { ...presentOrder(order), contact, writeOffs };
    },
  );

  action("confirm", {
    summary: "Record that you took the money",
    description:
      "A reference's first outcome is final, a refusal too: on 409 or 410, return the money. " +
      "An order that expired, or that its shopper cancelled, is revived if its stock is free and within the limits.",
    body: fields({
      reference: text(1, 128, { description: "Your own id for the payment." }),
      amount: integer(0, Number.MAX_SAFE_INTEGER, {
        description: "What you took, in minor units.",
      }),
    }),
    run: ({ campaignId, no }, body, deed) =>
      engine.settle(campaignId, "confirmOrder", { ...body, no }, deed),
  });

  action("cancel", {
    summary: "Cancel a held order, for good",
    body: NoFields,
    run: ({ campaignId, no }, _body, deed) =>
      engine.settle(campaignId, "cancelOrder", { no, by: "operator" }, deed),
  });

  action("fulfil", {
    summary: "Mark a confirmed order as sent or handed over",
    body: fields({ trackingNumber: Type.Optional(text(1, 128)) }),
    run: ({ campaignId, no }, { trackingNumber = null }, deed) =>
      engine.settle(campaignId, "fulfilOrder", { no, trackingNumber }, deed),
  });

  const Reason = fields({
    reason: Type.Optional(text(0, 500, { description: "The worker is shown it." })),
  });

  action("approve", {
    summary: "Approve a task's submitted work",
    body: NoFields,
    run: ({ campaignId, no }, _body, deed) =>
      engine.settle(campaignId, "approveTask", { no }, deed),
  });

  action("reject", {
    summary: "Send a task's submitted work back to its holder",
    body: Reason,
    run: ({ campaignId, no }, body, deed) =>
      engine.settle(campaignId, "rejectTask", { ...body, no }, deed),
  });

  action("release", {
    summary: "Take a task from its holder, and return it to the pool",
    body: Reason,
    run: ({ campaignId, no }, body, deed) =>
      engine.settle(campaignId, "releaseTask", { ...body, no }, deed),
  });

  action("refund", {
    summary: "Refund a confirmed or fulfilled order, whole or in part",
    description:
      "The stock moves at once. Money that Rushgate took follows; money that you took is yours to return.",
    body: fields({
      ...refundRequestFields,
      restock: Type.Optional(
        Type.Boolean({
          description:
            "True puts every unit back on sale, and false lowers the item's total instead. " +
            "Left out, all go back but the order's `writeOffs`.",
        }),
      ),
    }),
    run: ({ campaignId, no }, { lines, ...request }, deed) =>
      engine.settle(
        campaignId,
        "refundOrder",
        { ...request, lines: lines && toLines(lines), no },
        deed,
      ),
  });
}
