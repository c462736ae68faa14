import type { FastifyReply, FastifyRequest } from "fastify";
import type { Static } from "typebox";
import type { Campaign } from "../../core/campaign.ts";
import { bargainsExport, drawsExport } from "../../kinds/draw/export.ts";
import { CampaignParams } from "../../schemas/campaign.ts";
import {
  attendeesExport,
  earningsExport,
  ledgerExport,
  ordersExport,
} from "../../sheets/exports/orders-and-ledger.ts";
import { type Period, PeriodQuery, readPeriod } from "../../sheets/exports/period.ts";
import { logDeeds } from "../../store/operator-log.ts";
import type { App } from "../create-app.ts";
import type { Services } from "../services.ts";
import { readRealCampaign } from "./read-real-campaign.ts";
import { deedOf } from "./require-operator.ts";
import { csvResponse, type Export, sendCsv } from "./send-csv.ts";

export function exportRoutes(app: App, { engine, vault }: Services): void {
  const { store, clock } = engine;
  const routes = [
    [
      "orders",
      "exportCampaignOrders",
      "A campaign's orders",
      { needs: "orders:read" },
      ordersExport,
    ],
    ["ledger", "exportLedger", "A campaign's ledger", { needs: "campaigns:read" }, ledgerExport],
    [
      "attendees",
      "exportAttendees",
      "A performance's tickets, with documents masked",
      { needs: "orders:read" },
      attendeesExport,
    ],
    [
      "attendees-with-documents",
      "exportAttendeeDocuments",
      "A performance's tickets, with whole document numbers",
      { needs: "orders:read", alsoNeeds: "access:manage" },
      async (campaign: Campaign, period: Period): Promise<Export> =>
        attendeesExport(campaign, period, await vault.open()),
    ],
    [
      "earnings",
      "exportEarnings",
      "A board's approved tasks",
      { needs: "orders:read" },
      earningsExport,
    ],
    [
      "bargains",
      "exportBargains",
      "An offer's bargains",
      { needs: "orders:read" },
      (campaign: Campaign, period: Period): Export => bargainsExport(campaign, period, clock.now()),
    ],
    ["draws", "exportDraws", "Every draw", { needs: "orders:read" }, drawsExport],
  ] as const;

  for (const [name, operationId, summary, config, make] of routes) {
    app.get(
      `/v1/admin/campaigns/:id/${name}.csv`,
      {
        exposeHeadRoute: false,
        config,
        schema: {
          operationId,
          tags: ["Records"],
          summary: `${summary}, as a spreadsheet`,
          params: CampaignParams,
          querystring: PeriodQuery,
          response: csvResponse,
        },
      },
      async (
        request: FastifyRequest<{
          Params: { id: string };
          Querystring: Static<typeof PeriodQuery>;
        }>,
        reply: FastifyReply,
      ) => {
        const campaign = await readRealCampaign(engine, request.params.id);
        const period = readPeriod(request.query, campaign.timeZone);
        // It changes nothing, but it takes people's data out of the system.
        await store.sideTransaction((session) =>
          logDeeds(session, clock.now(), [deedOf(request, campaign.id, { ...request.query })]),
        );
        return sendCsv(reply, store, await make(campaign, period));
      },
    );
  }
}
