import Type, { type Static } from "typebox";
import { AdminCampaignOut, CampaignParams } from "../../schemas/campaign.ts";
import { Money, named } from "../../schemas/fields.ts";
import { kindChoice } from "../../schemas/kind-slots.ts";
import { readProfile } from "../../store/shop-profile.ts";
import type { App } from "../create-app.ts";
import type { Warning } from "../publishing/warnings.ts";
import type { Services } from "../services.ts";
import { readCampaignWithItems, showCampaign } from "./read-campaign.ts";

const warnings = Type.Array(
  Type.Object({
    code: kindChoice("warning"),
    detail: Type.String(),
    item: Type.Optional(Type.String()),
    provider: Type.Optional(Type.String()),
    amount: Type.Optional(Money),
  }),
  {
    description:
      "What does not stop the campaign, but may trouble its shoppers. Codes may be added.",
  },
);

export const WarnedCampaignOut = named("CampaignWithWarnings", {
  ...AdminCampaignOut.properties,
  warnings,
});

async function readWarnings({ engine, kinds, payments }: Services, id: string): Promise<Warning[]> {
  const [campaign, items] = await readCampaignWithItems(engine, id);
  const kind = kinds.of(campaign);
  const [providers, now] = [[...payments.providers.values()], engine.clock.now()];
  return engine.store.read(async (session) => {
    const { contact } = await readProfile(session);
    const publication = { kind, campaign, items, contact, providers, now, session };
    const found: Warning[] = [];
    for (const { find } of kind.warnings) found.push(...(await find(publication)));
    return found;
  });
}

export async function showWithWarnings(
  services: Services,
  id: string,
): Promise<Static<typeof WarnedCampaignOut>> {
  return {
    ...(await showCampaign(services, id)),
    warnings: await readWarnings(services, id),
  };
}

export function campaignWarningRoutes(app: App, services: Services): void {
  app.get("/v1/admin/campaigns/:id/warnings", {
    config: { needs: "campaigns:read" },
    schema: {
      operationId: "getCampaignWarnings",
      tags: ["Campaigns"],
      summary: "What publishing the campaign as it is now would warn of",
      params: CampaignParams,
      response: { 200: Type.Object({ warnings }) },
    },
    handler: async ({ params }) => ({ warnings: await readWarnings(services, params.id) }),
  });
}
