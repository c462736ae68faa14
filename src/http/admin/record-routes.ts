import Type from "typebox";
import { orderStatuses } from "../../core/order.ts";
import { CampaignParams } from "../../schemas/campaign.ts";
import {
  choice,
  fields,
  InstantOut,
  iso,
  named,
  nullable,
  Person,
  StockCountsOut,
} from "../../schemas/fields.ts";
import { OrderOut } from "../../schemas/order.ts";
import { defaultPageSize, isPosition, PageOf, pageQuery, toPage } from "../../schemas/paging.ts";
import { findItemNames } from "../../store/item-names.ts";
import { listLedger } from "../../store/ledger.ts";
import { searchCampaignOrders } from "../../store/order-search.ts";
import type { App } from "../create-app.ts";
import type { Services } from "../services.ts";
import { userIdToFind } from "./named-people.ts";
import { readCampaign } from "./read-campaign.ts";

const tags = ["Records"];
const params = CampaignParams;

const LedgerEntryOut = named("LedgerEntry", {
  seq: Type.Integer({ description: "Counts from 1, without gaps." }),
  at: InstantOut,
  item: Type.String(),
  itemName: Type.String(),
  orderNo: nullable(Type.String()),
  reason: Type.String({
    description:
      "stock, restock, block, release, repair, order, confirm, cancel, expire or refund.",
  }),
  change: Type.Omit(StockCountsOut, ["total"]),
  seats: Type.Optional(Type.Array(Type.String())),
  after: StockCountsOut,
  requestId: nullable(
    Type.String({ description: "The X-Request-Id of the request that caused it." }),
  ),
});

const ActivityOut = Type.Object({
  queueDepth: Type.Integer(),
  seconds: Type.Array(
    Type.Object({
      at: InstantOut,
      orders: Type.Integer(),
      refusals: Type.Unsafe<Partial<Record<string, number>>>({
        type: "object",
        additionalProperties: { type: "integer" },
        description: "Counts by problem code.",
      }),
    }),
  ),
});

/** What has happened in a campaign: its orders, its ledger, and the last two minutes. */
export function recordRoutes(app: App, services: Services): void {
  const { engine, present } = services;
  const { store } = engine;

  app.get("/v1/admin/campaigns/:id/orders", {
    config: { needs: "orders:read" },
    schema: {
      operationId: "listCampaignOrders",
      tags,
      summary: "A campaign's orders, oldest first",
      params,
      querystring: fields({
        ...pageQuery(isPosition),
        status: Type.Optional(choice(orderStatuses)),
        userId: Type.Optional(Person),
      }),
      response: { 200: PageOf(OrderOut) },
    },
    async handler({
      params,
      query: { cursor = "0", limit = defaultPageSize, status, userId: person },
    }) {
      const campaign = await readCampaign(engine, params.id);
      const userId = await userIdToFind(services, person);
      const orders = await store.read((session) =>
        searchCampaignOrders(session, campaign, {
          after: Number(cursor),
          limit: limit + 1,
          status,
          userId,
        }),
      );
      return toPage(orders, limit, ({ position }) => position, present.order);
    },
  });

  app.get("/v1/admin/campaigns/:id/ledger", {
    config: { needs: "campaigns:read" },
    schema: {
      operationId: "listLedger",
      tags,
      summary: "Every movement of a campaign's stock, oldest first",
      params,
      querystring: Type.Object(pageQuery(isPosition)),
      response: { 200: PageOf(LedgerEntryOut) },
    },
    async handler({ params, query: { cursor = "0", limit = defaultPageSize } }) {
      const { id } = await readCampaign(engine, params.id);
      const entries = await store.read((session) =>
        listLedger(session, id, { after: Number(cursor), limit: limit + 1 }),
      );
      const nameOf = await store.read((session) => findItemNames(session, id, entries));
      return toPage(
        entries,
        limit,
        ({ seq }) => seq,
        (entry) => ({
          ...entry,
          itemName: nameOf(entry.item),
          seats: entry.seats?.slice(),
          at: iso(entry.at),
        }),
      );
    },
  });

  app.get("/v1/admin/campaigns/:id/activity", {
    config: { needs: "campaigns:read" },
    schema: {
      operationId: "getActivity",
      tags,
      summary: "The last two minutes of orders and refusals on all nodes, and the queue's depth",
      description: "For display: it is kept in memory, so a node that has just started knows less.",
      params,
      response: { 200: ActivityOut },
    },
    async handler({ params }) {
      const { id } = await readCampaign(engine, params.id);
      const seconds = engine.activity.recent(id, engine.clock.now());
      return {
        queueDepth: await engine.queueDepth(id),
        seconds: seconds.map((second) => ({ ...second, at: iso(second.at) })),
      };
    },
  });
}
