import Type from "typebox";
import { orderStatuses } from "../../domain/order.ts";
import { maxUserIdLength } from "../../domain/text.ts";
import { auditCampaign } from "../../engine/audit.ts";
import type { Engine } from "../../engine/engine.ts";
import { listLedger } from "../../store/ledger.ts";
import { searchCampaignOrders } from "../../store/orders.ts";
import { found } from "../answer.ts";
import type { App } from "../create-app.ts";
import { CampaignParams } from "../schemas/campaign.ts";
import { choice, InstantOut, iso, nullable, text } from "../schemas/fields.ts";
import { CountersOut } from "../schemas/item.ts";
import { OrderOut, presentOrder } from "../schemas/order.ts";
import { defaultPageSize, isPosition, PageOf, pageQuery, toPage } from "../schemas/paging.ts";
import { sendOrdersCsv } from "./orders-csv.ts";
import { readCampaign } from "./read-campaign.ts";

const tags = ["Records"];
const params = CampaignParams;

const LedgerEntryOut = Type.Object({
  seq: Type.Integer({ description: "Counts from 1, without gaps." }),
  at: InstantOut,
  item: Type.String(),
  orderNo: nullable(Type.String()),
  reason: Type.String({ description: "stock, restock, order, confirm, cancel, expire or refund." }),
  change: Type.Omit(CountersOut, ["total"]),
  after: CountersOut,
});

/** What has happened in a campaign: its orders, its ledger, and whether they agree. */
export function recordRoutes(app: App, engine: Engine): void {
  const { store } = engine;

  app.get(
    "/v1/admin/campaigns/:id/orders",
    {
      schema: {
        operationId: "listCampaignOrders",
        tags,
        summary: "A campaign's orders, oldest first",
        params,
        querystring: Type.Object({
          ...pageQuery(isPosition),
          status: Type.Optional(choice(orderStatuses)),
          userId: Type.Optional(text(1, maxUserIdLength)),
        }),
        response: { 200: PageOf(OrderOut) },
      },
    },
    async ({ params, query: { cursor = "0", limit = defaultPageSize, status, userId } }) => {
      const campaign = await readCampaign(engine, params.id);
      const orders = await store.read((session) =>
        searchCampaignOrders(session, campaign, {
          after: Number(cursor),
          limit: limit + 1,
          status,
          userId,
        }),
      );
      return toPage(orders, limit, ({ position }) => position, presentOrder);
    },
  );

  app.get(
    "/v1/admin/campaigns/:id/orders.csv",
    {
      exposeHeadRoute: false,
      schema: {
        operationId: "exportCampaignOrders",
        tags,
        summary: "A campaign's orders as a spreadsheet",
        params,
        response: {
          200: {
            description: "Comma-separated UTF-8, one row for each order.",
            content: { "text/csv": { schema: Type.String() } },
          },
        },
      },
    },
    async ({ params }, reply) => {
      const { id } = await readCampaign(engine, params.id);
      await sendOrdersCsv(reply, store, id);
      return reply;
    },
  );

  app.get(
    "/v1/admin/campaigns/:id/ledger",
    {
      schema: {
        operationId: "listLedger",
        tags,
        summary: "Every movement of a campaign's stock, oldest first",
        params,
        querystring: Type.Object(pageQuery(isPosition)),
        response: { 200: PageOf(LedgerEntryOut) },
      },
    },
    async ({ params, query: { cursor = "0", limit = defaultPageSize } }) => {
      const { id } = await readCampaign(engine, params.id);
      const entries = await store.read((session) =>
        listLedger(session, id, { after: Number(cursor), limit: limit + 1 }),
      );
      return toPage(
        entries,
        limit,
        ({ seq }) => seq,
        (entry) => ({ ...entry, at: iso(entry.at) }),
      );
    },
  );

  app.get(
    "/v1/admin/campaigns/:id/audit",
    {
      schema: {
        operationId: "auditCampaign",
        tags,
        summary: "Recount the orders and replay the ledger against the counters",
        params,
        response: { 200: Type.Object({ ok: Type.Boolean(), problems: Type.Array(Type.String()) }) },
      },
    },
    async ({ params }) => {
      const { id } = await readCampaign(engine, params.id);
      return found(await auditCampaign(store, id), "campaign");
    },
  );
}
