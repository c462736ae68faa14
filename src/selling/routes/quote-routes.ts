import type { FastifyRequest } from "fastify";
import type { Campaign } from "../../core/campaign.ts";
import { plainCode } from "../../core/promo-code.ts";
import { Refused } from "../../core/refusal.ts";
import { productsOf, roundsFor } from "../../core/selling-terms.ts";
import { refuseViewer } from "../../core/visibility.ts";
import { found, resultOf } from "../../http/answer.ts";
import type { App } from "../../http/create-app.ts";
import type { Services } from "../../http/services.ts";
import { visitorOf } from "../../http/visitor.ts";
import { CampaignParams } from "../../schemas/campaign.ts";
import { fields, Money, named } from "../../schemas/fields.ts";
import { foreignRequests, requireNone } from "../../schemas/foreign-fields.ts";
import { OrderIn, toPlaceOrder } from "../../schemas/place-order.ts";
import { ChargesOut, PromoCodeIn } from "../../schemas/selling.ts";
import { sellingCommands } from "../rules/commands.ts";
import { CheckedCodeOut, presentCode } from "../schemas/promo-codes.ts";
import { viewKeyOf } from "../view-key.ts";

const shared = { tags: ["Shop"], params: CampaignParams };

const QuoteOut = named("Quote", { subtotal: Money, charges: ChargesOut, amount: Money });

export function quoteRoutes(app: App, { engine, kinds, present, secrets }: Services): void {
  async function campaignFor(request: FastifyRequest, id: string): Promise<Campaign> {
    const campaign = found(await engine.catalogue.campaign(id), "campaign");
    const visitor = visitorOf(request);
    const refusal = refuseViewer(kinds, campaign, visitor, engine.clock.now());
    if (refusal) throw new Refused(refusal);
    return campaign;
  }

  app.post("/v1/campaigns/:id/quotes", {
    schema: {
      ...shared,
      operationId: "getQuote",
      summary: "What an order would cost",
      description:
        "It takes an order's body, and holds nothing. Without an address, shipping is at its usual price.",
      body: OrderIn,
      response: { 200: QuoteOut },
    },
    async handler(request) {
      const { params, body, shopper } = request;
      const campaign = await campaignFor(request, params.id);
      requireNone(foreignRequests(kinds, kinds.of(campaign), "newOrder", body));
      const { userId, lines, address, promoCode } = toPlaceOrder(shopper, "", body);
      const quote = resultOf(
        await engine.ask(campaign.id, sellingCommands.quote, { userId, lines, address, promoCode }),
      );
      return { ...quote, charges: [...quote.charges] };
    },
  });

  app.post("/v1/campaigns/:id/promo-codes/check", {
    schema: {
      ...shared,
      operationId: "checkPromoCode",
      summary: "What a code would do. It uses nothing",
      body: fields({ promoCode: PromoCodeIn }),
      response: { 200: CheckedCodeOut },
    },
    async handler(request) {
      const campaign = await campaignFor(request, request.params.id);
      const asked = {
        userId: request.shopper.userId,
        promoCode: plainCode(request.body.promoCode),
      };
      const { terms, unlocked } = resultOf(
        await engine.ask(campaign.id, sellingCommands.checkCode, asked),
      );
      return {
        ...presentCode(terms),
        unlockedItems: unlocked.map((item) => ({
          ...present.item(campaign, item),
          viewKey: viewKeyOf(secrets, campaign.id, item.key),
        })),
        unlockedProducts: productsOf(campaign, unlocked),
        unlockedReleases: roundsFor(campaign, unlocked).map(({ release }) => release),
      };
    },
  });
}
