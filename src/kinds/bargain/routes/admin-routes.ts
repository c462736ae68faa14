import Type from "typebox";
import { userIdToFind } from "../../../http/admin/named-people.ts";
import { readCampaign } from "../../../http/admin/read-campaign.ts";
import type { App } from "../../../http/create-app.ts";
import { requireKind } from "../../../http/require-kind.ts";
import type { Services } from "../../../http/services.ts";
import { CampaignParams } from "../../../schemas/campaign.ts";
import { fields, Person } from "../../../schemas/fields.ts";
import { isPosition, PageOf, pageQuery, toRecordPage } from "../../../schemas/paging.ts";
import { tallyOf } from "../rules/bargain.ts";
import { bargainRulebook } from "../rules/commands.ts";
import { AdminBargainOut, presentBargain } from "../schemas.ts";
import { bargainTable } from "../tables.ts";

const tags = ["Bargains"];
const params = CampaignParams;

export function adminBargainRoutes(app: App, services: Services): void {
  const { engine } = services;
  app.get("/v1/admin/campaigns/:id/bargains", {
    config: { needs: "orders:read" },
    schema: {
      operationId: "listBargains",
      tags,
      summary: "An offer's bargains, newest first",
      params,
      querystring: fields({ ...pageQuery(isPosition), userId: Type.Optional(Person) }),
      response: { 200: PageOf(AdminBargainOut) },
    },
    async handler({ params, query }) {
      const campaign = requireKind(bargainRulebook, await readCampaign(engine, params.id));
      const userId = await userIdToFind(services, query.userId);
      return toRecordPage(
        query,
        (page) =>
          engine.store.read((session) =>
            bargainTable.list(session, campaign.id, { ...page, userId }),
          ),
        (bargain) => ({
          ...presentBargain(bargain, campaign, engine.clock.now()),
          userId: bargain.userId,
        }),
      );
    },
  });

  app.get("/v1/admin/campaigns/:id/bargain-totals", {
    config: { needs: "campaigns:read" },
    schema: {
      operationId: "getBargainTotals",
      tags,
      summary: "How many bargains were started, helped, won and bought early",
      params,
      response: {
        200: Type.Object({
          started: Type.Integer(),
          helps: Type.Integer(),
          won: Type.Integer(),
          bought: Type.Integer(),
        }),
      },
    },
    handler: async ({ params }) =>
      tallyOf(requireKind(bargainRulebook, await readCampaign(engine, params.id))),
  });
}
