import Type, { type TSchema } from "typebox";
import type { Kinds } from "../core/kinds.ts";
import { eventsOf, type KindNotifications } from "../notify/kind-notifications.ts";
import { sharedEventTypes } from "../notify/webhooks/events.ts";
import { TermsOut } from "../schemas/campaign.ts";
import { choice, InstantOut, named } from "../schemas/fields.ts";
import { ItemOut } from "../schemas/item.ts";
import { OrderOut } from "../schemas/order.ts";
import { RefundOut, UnknownPaymentOut } from "../schemas/payment.ts";

type NotOfOrder = Exclude<(typeof sharedEventTypes)[number], `order.${string}`> | "test";

const campaignId = Type.String();
const Terms = named("CampaignTerms", TermsOut.properties);

/** Every other event carries the order, unless its kind declares otherwise. */
const dataOf: Readonly<Record<string, TSchema>> = {
  "refund.created": RefundOut,
  "refund.succeeded": RefundOut,
  "refund.failed": RefundOut,
  "refund.updated": RefundOut,
  "payment.unknown": UnknownPaymentOut,
  "item.sold_out": Type.Object({ campaignId, item: ItemOut }),
  "campaign.changed": Type.Object({
    campaignId,
    changed: Type.Array(Type.String(), { description: "Such as `title` and `rules.venue`." }),
    before: Terms,
    after: Terms,
  }),
  "campaign.sold_out": Type.Object({ campaignId }),
  "audit.failed": Type.Object({
    campaignId,
    type: choice(["mismatch", "unfinished"]),
    problems: Type.Array(Type.String()),
  }),
  test: Type.Object({}),
} satisfies Record<NotOfOrder, TSchema>;

const parameters = ["webhook-id", "webhook-timestamp", "webhook-signature"].map((name) => ({
  name,
  in: "header",
  required: true,
  schema: Type.String(),
}));

/** The `webhooks` section of the OpenAPI document. */
export function describeWebhooks(kinds: Kinds<KindNotifications>): Record<string, object> {
  const types = [...sharedEventTypes, ...kinds.all.flatMap(eventsOf), "test"];
  const schemaOf = (type: string): TSchema =>
    dataOf[type] ??
    kinds.all.find(({ recordEvents }) => recordEvents?.[type])?.recordEvents?.[type]?.schema ??
    OrderOut;
  return Object.fromEntries(
    types.map((type) => [type, { post: operationOf(type, schemaOf(type)) }]),
  );
}

function operationOf(type: string, data: TSchema): object {
  const schema = Type.Object({ type: choice([type]), timestamp: InstantOut, data });
  return {
    parameters,
    requestBody: { required: true, content: { "application/json": { schema } } },
    responses: { "2XX": { description: "Received. Any other answer is a failed attempt." } },
  };
}
