import Type from "typebox";
import { maxPrice } from "../../src/core/item.ts";
import { found, sendKeyed } from "../../src/http/answer.ts";
import type { App } from "../../src/http/create-app.ts";
import type { Services } from "../../src/http/services.ts";
import { visitorOf } from "../../src/http/visitor.ts";
import { CampaignParams } from "../../src/schemas/campaign.ts";
import { fields, integer } from "../../src/schemas/fields.ts";
import { ItemKey } from "../../src/schemas/item.ts";
import { KeyHeader, PendingOut } from "../../src/schemas/place-order.ts";
import { digestOf } from "../../src/schemas/request-digest.ts";
import { strike } from "./rules.ts";
import { StrikeOut } from "./schemas.ts";

export function strikeRoute(app: App, { engine, admissionControl }: Services): void {
  app.post("/v1/campaigns/:id/strikes", {
    schema: {
      operationId: "strike",
      tags: ["Shop"],
      summary: "Buy one unit of an auction's lot at its present price",
      params: CampaignParams,
      headers: KeyHeader,
      body: fields({ item: ItemKey, maxPrice: Type.Optional(integer(0, maxPrice)) }),
      response: { 201: StrikeOut, 202: PendingOut },
    },
    async handler(request, reply) {
      const { params, headers, body, shopper } = request;
      const auction = found(await engine.catalogue.campaign(params.id), "campaign");
      const input = {
        userId: shopper.userId,
        key: headers["idempotency-key"],
        digest: digestOf(JSON.stringify([body.item, body.maxPrice])),
        ...body,
      };
      sendKeyed(
        reply,
        admissionControl.submit(auction, strike, input, visitorOf(request)),
        (row) => row,
      );
      return reply;
    },
  });
}
