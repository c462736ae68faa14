import type { FastifyContextConfig, FastifyReply, FastifyRequest } from "fastify";
import type { Static, TProperties } from "typebox";
import type { Campaign } from "../../core/campaign.ts";
import { CampaignParams } from "../../schemas/campaign.ts";
import { fields } from "../../schemas/fields.ts";
import type { Export } from "../../sheets/exports/export.ts";
import { ledgerExport, ordersExport } from "../../sheets/exports/orders-and-ledger.ts";
import { type Period, PeriodQuery, readPeriod } from "../../sheets/exports/period.ts";
import { logOperatorActions } from "../../store/operator-log.ts";
import type { App } from "../create-app.ts";
import type { Services } from "../services.ts";
import { readRealCampaign } from "./read-real-campaign.ts";
import { operatorActionOf } from "./require-operator.ts";
import { csvResponse, sendCsv } from "./send-csv.ts";

interface ExportRoute {
  /** The last word of the path, without `.csv`. */
  readonly name: string;
  readonly operationId: string;
  readonly summary: string;
  readonly config?: FastifyContextConfig;
  /** Besides the period. */
  readonly filters?: TProperties;
  make(
    campaign: Campaign,
    period: Period,
    services: Services,
    filters: object,
  ): Export | Promise<Export>;
}

/** Makes the function that adds one export of a campaign to the operators' routes. */
export function exportRoute(route: ExportRoute): (app: App, services: Services) => void {
  const { name, operationId, summary, config = { needs: "orders:read" }, make } = route;
  const schema = {
    operationId,
    tags: ["Records"],
    summary: `${summary}, as a spreadsheet`,
    params: CampaignParams,
    querystring: fields({ ...PeriodQuery.properties, ...route.filters }),
    response: csvResponse,
  };
  return (app, services) => {
    const { engine } = services;
    app.get(
      `/v1/admin/campaigns/:id/${name}.csv`,
      { exposeHeadRoute: false, config: { ...config, isLong: true }, schema },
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
        await engine.store.sideTransaction((session) =>
          logOperatorActions(session, engine.clock.now(), [
            operatorActionOf(request, campaign.id, { ...request.query }),
          ]),
        );
        return sendCsv(reply, engine.store, await make(campaign, period, services, request.query));
      },
    );
  };
}

export function exportRoutes(app: App, services: Services): void {
  exportRoute({
    name: "orders",
    operationId: "exportCampaignOrders",
    summary: "A campaign's orders",
    make: (campaign, period) => ordersExport(services.kinds, campaign, period),
  })(app, services);
  exportRoute({
    name: "ledger",
    operationId: "exportLedger",
    summary: "A campaign's ledger",
    config: { needs: "campaigns:read" },
    make: ledgerExport,
  })(app, services);
}
