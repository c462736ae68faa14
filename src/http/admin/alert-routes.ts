import Type from "typebox";
import { campaignStatuses } from "../../core/campaign.ts";
import { sharedCommands } from "../../core/rules/shared-commands.ts";
import { repairCampaign } from "../../engine/audit/repair.ts";
import { maxPageSize } from "../../engine/catalogue.ts";
import { CampaignParams } from "../../schemas/campaign.ts";
import { choice, fields, InstantOut, iso, named, StockCountsOut } from "../../schemas/fields.ts";
import { PageOf, shortListQuery, toShortPage } from "../../schemas/paging.ts";
import { alertTypes, listAlerts } from "../../store/audits.ts";
import { found, resultOf } from "../answer.ts";
import type { App } from "../create-app.ts";
import type { Services } from "../services.ts";
import { readCampaign } from "./read-campaign.ts";
import { operatorActionOf } from "./require-operator.ts";

const tags = ["Records"];
const problems = Type.Array(Type.String());

const RepairOut = Type.Object({
  repaired: Type.Boolean({ description: "Whether anything was changed." }),
  items: Type.Array(
    Type.Object({ key: Type.String(), before: StockCountsOut, after: StockCountsOut }),
  ),
  totals: Type.Boolean({ description: "Whether a board's or an offer's own totals were wrong." }),
  problems: Type.Array(Type.String(), { description: "What the audit finds afterwards." }),
});

const AlertOut = named("Alert", {
  type: choice(alertTypes),
  campaignId: Type.String(),
  title: Type.String(),
  status: choice(campaignStatuses),
  since: InstantOut,
  problems,
});

/** Whether a campaign's records agree, and the campaigns whose records do not. */
export function alertRoutes(app: App, { engine, auditor }: Services): void {
  app.get("/v1/admin/campaigns/:id/audit", {
    config: { needs: "campaigns:read", isLong: true },
    schema: {
      operationId: "auditCampaign",
      tags,
      summary: "Recount the orders and their money, and replay the ledger against the counters",
      description:
        "A pass ends the campaign's alert. A new problem brings its scheduled audit forward.",
      params: CampaignParams,
      response: { 200: Type.Object({ ok: Type.Boolean(), problems }) },
    },
    handler: async ({ params }) =>
      found(await auditor.onRequest(await readCampaign(engine, params.id)), "campaign"),
  });

  app.post("/v1/admin/campaigns/:id/repair", {
    config: { needs: "campaigns:write", isLong: true },
    schema: {
      operationId: "repairCampaign",
      tags,
      summary: "Rebuild the counters from the orders and the ledger",
      description: "Each item that changes gets a ledger entry. A paused campaign stays paused.",
      params: CampaignParams,
      body: fields({
        dryRun: Type.Optional(Type.Boolean({ description: "Only say what would change." })),
      }),
      response: { 200: RepairOut },
    },
    async handler(request) {
      const { id } = request.params;
      return repairCampaign(
        engine,
        await readCampaign(engine, id),
        request.body.dryRun
          ? undefined
          : async (repair, details) =>
              resultOf(
                await engine.manage(
                  id,
                  sharedCommands.repairStock,
                  repair,
                  operatorActionOf(request, id, details),
                ),
              ),
      );
    },
  });

  app.get("/v1/admin/alerts", {
    config: { needs: "campaigns:read" },
    schema: {
      operationId: "listAlerts",
      tags,
      summary:
        "The campaigns that failed their audit, are still paused by it, or wait for a beacon: the oldest 1,000",
      querystring: shortListQuery,
      response: { 200: PageOf(AlertOut) },
    },
    async handler({ query }) {
      const alerts = await engine.store.read((session) => listAlerts(session, maxPageSize));
      return toShortPage(
        alerts.map((alert) => ({ ...alert, since: iso(alert.since) })),
        query,
      );
    },
  });
}
