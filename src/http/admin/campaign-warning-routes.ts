import Type, { type Static } from "typebox";
import { warningCodes, warningsAbout } from "../../publishing/warnings.ts";
import type { Services } from "../../services.ts";
import type { App } from "../create-app.ts";
import { AdminCampaignOut, CampaignParams } from "../schemas/campaign.ts";
import { choice, Money } from "../schemas/fields.ts";
import { presentInFull, readCampaignWithItems } from "./read-campaign.ts";

const warnings = Type.Array(
  Type.Object({
    code: choice(warningCodes),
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

export const WarnedCampaignOut = Type.Object({ ...AdminCampaignOut.properties, warnings });

export async function showWithWarnings(
  { engine, payments }: Services,
  id: string,
): Promise<Static<typeof WarnedCampaignOut>> {
  const [campaign, items] = await readCampaignWithItems(engine, id);
  const providers = [...payments.providers.values()];
  return {
    ...presentInFull(campaign, items),
    warnings: warningsAbout({ campaign, items, providers }),
  };
}

export function campaignWarningRoutes(app: App, services: Services): void {
  app.get(
    "/v1/admin/campaigns/:id/warnings",
    {
      config: { needs: "campaigns:read" },
      schema: {
        operationId: "getCampaignWarnings",
        tags: ["Campaigns"],
        summary: "What publishing the campaign as it is now would warn of",
        params: CampaignParams,
        response: { 200: Type.Object({ warnings }) },
      },
    },
    async ({ params }) => ({ warnings: (await showWithWarnings(services, params.id)).warnings }),
  );
}
