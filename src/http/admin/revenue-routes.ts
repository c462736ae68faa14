import Type, { type Static } from "typebox";
import { maxItemsPerCampaign } from "../../core/item.ts";
import { Refused, refuse } from "../../core/refusal.ts";
import { sharedCommands } from "../../core/rules/shared-commands.ts";
import { sumManualPayments, sumRevenue } from "../../payments/revenue.ts";
import { sumSales } from "../../payments/sales.ts";
import { AdminCampaignOut, CampaignParams } from "../../schemas/campaign.ts";
import { fields, InstantOut, iso, Money, named, nullable } from "../../schemas/fields.ts";
import { countOrdersLeft } from "../../store/cancellations.ts";
import { resultOf } from "../answer.ts";
import type { App } from "../create-app.ts";
import type { Services } from "../services.ts";
import { showCampaign } from "./read-campaign.ts";
import { readRealCampaign } from "./read-real-campaign.ts";
import { operatorActionOf } from "./require-operator.ts";

const tags = ["Money"];
const reads = { needs: "orders:read" } as const;

const Sum = Type.Object({ count: Type.Integer(), amount: Money });

const RevenueOut = named("Takings", {
  currency: Type.String(),
  captured: Sum,
  confirmedByHand: Type.Object(Sum.properties, {
    description: "The payments that you took yourself and confirmed.",
  }),
  refunds: Type.Object({ pending: Sum, succeeded: Sum, failed: Sum, manual: Sum }),
  settledByHand: Type.Object(Sum.properties, {
    description: "The manual refunds that are of captured money.",
  }),
  cancellation: nullable(
    Type.Object({
      at: InstantOut,
      ordersLeft: Type.Integer({ description: "Orders that have yet to be looked at." }),
    }),
  ),
});

const SalesOut = Type.Object({
  currency: Type.String(),
  items: Type.Array(
    Type.Object({
      key: Type.String(),
      name: Type.String(),
      sold: Type.Integer(),
      free: Type.Integer({ description: "How many of those sold cost nothing." }),
      amount: Type.Integer({
        description: "For the units that were not refunded, with their share of the charges.",
      }),
    }),
  ),
  shipping: Type.Integer({ description: "With its tax, where it has not gone back." }),
  refundedAlone: Type.Integer({
    description: "Refunds of money alone, on orders that still have goods.",
  }),
  amount: Type.Integer({
    description:
      "What orders paid, less all their refunds: the items and `shipping`, less `refundedAlone`.",
  }),
});

/** A campaign's revenue, and cancelling the campaign with refunds. */
export function revenueRoutes(app: App, services: Services): void {
  const { engine } = services;
  const { store } = engine;

  async function showRevenue(id: string): Promise<Static<typeof RevenueOut>> {
    const campaign = await readRealCampaign(engine, id);
    const { currency, cancelledAt } = campaign;
    return store.snapshot(async (session) => ({
      currency,
      ...(await sumRevenue(session, campaign)),
      confirmedByHand: await sumManualPayments(session, campaign.id),
      cancellation:
        cancelledAt === null
          ? null
          : { at: iso(cancelledAt), ordersLeft: await countOrdersLeft(session, campaign) },
    }));
  }

  app.get("/v1/admin/campaigns/:id/takings", {
    config: { ...reads, isLong: true },
    schema: {
      operationId: "getTakings",
      tags,
      summary:
        "What has been taken and refunded in a campaign, and how far a cancellation has come",
      params: CampaignParams,
      response: { 200: RevenueOut },
    },
    handler: ({ params }) => showRevenue(params.id),
  });

  app.get("/v1/admin/campaigns/:id/sales", {
    config: { needs: "orders:read", isLong: true },
    schema: {
      operationId: "getSales",
      tags: ["Records"],
      summary: "What each item and the whole campaign have sold, less refunds",
      params: CampaignParams,
      response: { 200: SalesOut },
    },
    async handler({ params }) {
      const { id, currency, itemCount } = await readRealCampaign(engine, params.id);
      if (itemCount > maxItemsPerCampaign) {
        const detail = `This lists up to ${maxItemsPerCampaign} items. For a larger board, export its earnings.`;
        throw new Refused(refuse("too_large", detail));
      }
      return { currency, ...(await store.snapshot((session) => sumSales(session, id))) };
    },
  });

  app.post("/v1/admin/campaigns/:id/cancel", {
    config: { needs: "campaigns:write", alsoNeeds: "orders:write" },
    schema: {
      operationId: "cancelCampaign",
      tags,
      summary: "Close a campaign, cancel its holds and refund its orders",
      description: "The orders are undone in the background. Follow that in the takings.",
      params: CampaignParams,
      body: fields({
        refundFulfilled: Type.Optional(
          Type.Boolean({
            description:
              "Also refund orders that have been sent out. False by default, and always true for a performance.",
          }),
        ),
      }),
      response: { 200: AdminCampaignOut },
    },
    async handler(request) {
      const { id } = request.params;
      const { refundFulfilled } = request.body;
      resultOf(
        await engine.manage(
          id,
          sharedCommands.cancelCampaign,
          { refundFulfilled },
          operatorActionOf(request, id, { refundFulfilled }),
        ),
      );
      return showCampaign(services, id);
    },
  });
}
