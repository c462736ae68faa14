import Type from "typebox";
import { findContact, findUserIds } from "../../access/identity/shoppers.ts";
import { maxPrice } from "../../core/item.ts";
import { orderStatuses } from "../../core/order.ts";
import { isOrderNumber } from "../../core/order-number.ts";
import { findRule } from "../../core/rule.ts";
import { sharedCommands } from "../../core/rules/shared-commands.ts";
import {
  choice,
  fields,
  integer,
  NoFields,
  named,
  nullable,
  Person,
  text,
} from "../../schemas/fields.ts";
import { filledText } from "../../schemas/filled-text.ts";
import { Address, OrderOut, OrderParams } from "../../schemas/order.ts";
import { defaultPageSize, PageOf, pageQuery, toPage } from "../../schemas/paging.ts";
import { refundRequestFields } from "../../schemas/payment.ts";
import { presentWriteOffs, WriteOffsOut } from "../../schemas/write-offs.ts";
import { searchOrders } from "../../store/order-search.ts";
import type { App } from "../create-app.ts";
import { findOrder } from "../find-order.ts";
import { readRefund } from "../read-refund.ts";
import type { Services } from "../services.ts";
import { orderActions } from "./order-actions.ts";
import { readCampaign } from "./read-campaign.ts";

const tags = ["Orders"];

const OrderWithContactOut = named("OrderWithContact", {
  ...OrderOut.properties,
  contact: nullable(Type.String({ description: "What the shopper signed in with, if by a code." })),
  writeOffs: Type.Optional(WriteOffsOut),
});

export function adminOrderRoutes(app: App, services: Services): void {
  const { engine, kinds, present, settings } = services;
  const action = orderActions(app, services);
  const shared = { tags, params: OrderParams };

  app.get("/v1/admin/orders", {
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
    async handler({ query: { cursor, limit = defaultPageSize, person, status, campaignId } }) {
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
      return toPage(orders, limit, ({ no }) => no, present.order);
    },
  });

  app.get("/v1/admin/orders/:no", {
    config: { needs: "orders:read" },
    schema: {
      ...shared,
      operationId: "getOrder",
      summary: "An order",
      response: { 200: OrderWithContactOut },
    },
    async handler({ params }) {
      const order = await findOrder(engine.store, params.no);
      const contact = await findContact(engine.store, order.userId);
      const campaign = await readCampaign(engine, order.campaignId);
      const writeOffs = findRule(kinds.of(campaign), "refundOrder")
        ? presentWriteOffs(kinds.of(campaign).goods, order)
        : undefined;
      return { ...present.order(order), contact, writeOffs };
    },
  });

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
    run: ({ campaignId, no }, body, operatorAction) =>
      engine.settle(campaignId, sharedCommands.confirmOrder, { ...body, no }, operatorAction),
  });

  action("cancel", {
    summary: "Cancel a held order, for good",
    body: NoFields,
    run: ({ campaignId, no }, _body, operatorAction) =>
      engine.settle(campaignId, sharedCommands.cancelOrder, { no, by: "operator" }, operatorAction),
  });

  action("fulfil", {
    summary: "Mark a confirmed order as sent or handed over",
    body: fields({
      trackingNumber: Type.Optional(text(1, 128)),
      carrier: Type.Optional(filledText(100)),
    }),
    run: ({ campaignId, no }, { trackingNumber = null, carrier }, operatorAction) =>
      engine.settle(
        campaignId,
        sharedCommands.fulfilOrder,
        { no, trackingNumber, carrier },
        operatorAction,
      ),
  });

  action("adjust", {
    summary: "Change what a held order costs",
    description:
      "Open payments are closed, and one that is paid at the old amount is refunded. A repeated reference changes nothing.",
    body: fields({
      reference: text(1, 128, { description: "Your own id for this adjustment." }),
      name: filledText(100, { description: "The reason, which the shopper sees." }),
      amount: Type.Refine(
        integer(-maxPrice, maxPrice, {
          description: "In minor units, with any tax in it. Negative takes off.",
        }),
        (amount) => amount !== 0,
        () => "must not be 0",
      ),
    }),
    run: ({ campaignId, no }, body, operatorAction) =>
      engine.settle(campaignId, sharedCommands.adjustOrder, { ...body, no }, operatorAction),
  });

  action("readdress", {
    summary: "Correct the address of an order that has not been sent",
    body: fields({ address: Address }),
    // More people can read the log than may see addresses.
    run: ({ campaignId, no }, { address }, operatorAction) =>
      engine.settle(
        campaignId,
        sharedCommands.correctAddress,
        { no, address },
        { ...operatorAction, details: {} },
      ),
  });

  action("refund", {
    summary: "Refund a confirmed or fulfilled order, whole or in part",
    description:
      "The stock moves at once. Money that Rushgate took follows; money that you took is yours to return.",
    body: fields({
      ...refundRequestFields,
      amount: Type.Optional(
        integer(1, Number.MAX_SAFE_INTEGER, {
          description:
            "Money alone, in minor units: the order keeps its goods. It needs `reference`.",
        }),
      ),
      restock: Type.Optional(
        Type.Boolean({
          description:
            "True puts every unit back on sale, and false lowers the item's total instead. " +
            "Left out, all go back but the order's `writeOffs`.",
        }),
      ),
    }),
    run: async (order, body, operatorAction) =>
      engine.settle(
        order.campaignId,
        sharedCommands.refundOrder,
        await readRefund(services, order, body),
        operatorAction,
      ),
  });
}
