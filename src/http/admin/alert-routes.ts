import Type from "typebox";
import { campaignStatuses } from "../../domain/campaign.ts";
import { maxPageSize } from "../../engine/catalogue.ts";
import type { Services } from "../../services.ts";
import { listAlerts } from "../../store/audits.ts";
import { found } from "../answer.ts";
import type { App } from "../create-app.ts";
import { CampaignParams } from "../schemas/campaign.ts";
import { choice, InstantOut, iso } from "../schemas/fields.ts";
import { PageOf } from "../schemas/paging.ts";
import { readCampaign } from "./read-campaign.ts";

const tags = ["Records"];
const problems = Type.Array(Type.String());

const AlertOut = Type.Object({
  campaignId: Type.String(),
  title: Type.String(),
  status: choice(campaignStatuses),
  since: InstantOut,
  problems,
});

/** Whether a campaign's records agree, and the campaigns whose records do not. */
export function alertRoutes(app: App, { engine, auditor }: Services): void {
  app.get(
    "/v1/admin/campaigns/:id/audit",
    {
      config: { needs: "campaigns:read" },
      schema: {
        operationId: "auditCampaign",
        tags,
        summary: "Recount the orders and their money, and replay the ledger against the counters",
        description:
          "A pass ends the campaign's alert. A mismatch brings its scheduled audit forward.",
        params: CampaignParams,
        response: { 200: Type.Object({ ok: Type.Boolean(), problems }) },
      },
    },
    async ({ params }) =>
      found(await auditor.onRequest(await readCampaign(engine, params.id)), "campaign"),
  );

  app.get(
    "/v1/admin/alerts",
    {
      config: { needs: "campaigns:read" },
      schema: {
        operationId: "listAlerts",
        tags,
        summary: "The campaigns whose latest audit found a mismatch: the oldest 1,000",
        response: { 200: PageOf(AlertOut) },
      },
    },
    async () => {
      const alerts = await engine.store.read((session) => listAlerts(session, maxPageSize));
      return {
        data: alerts.map((alert) => ({ ...alert, since: iso(alert.since) })),
        nextCursor: null,
      };
    },
  );
}
