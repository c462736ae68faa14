import { stringify } from "safe-stable-stringify";
import Type, { type Static } from "typebox";
import type { TokenContact } from "../core/contact.ts";
import { plainCode } from "../core/promo-code.ts";
import type { PlaceOrder } from "../core/rules/new-order.ts";
import { mergeByPrice, spellLine } from "../core/stock.ts";
import { CampaignParams } from "./campaign.ts";
import { checked, integer, namedFields, nullable, orNull, text } from "./fields.ts";
import { kindFields } from "./kind-slots.ts";
import { LineIn, toLines } from "./lines.ts";
import { Address, OrderOut } from "./order.ts";
import { digestOf } from "./request-digest.ts";
import { MetadataField, PromoCodeIn } from "./selling.ts";

export interface Buyer {
  readonly userId: string;
  readonly name: string | null;
  readonly contact?: TokenContact | undefined;
}

export const KeyHeader = Type.Object({
  "idempotency-key": checked(
    Type.String({
      description: "1 to 64 visible ASCII characters. Use a new one for each purchase.",
    }),
    (key) => /^[!-~]{1,64}$/.test(key),
    "must be 1 to 64 visible ASCII characters",
  ),
});

export const OptionalKeyHeader = Type.Object({
  "idempotency-key": Type.Optional(KeyHeader.properties["idempotency-key"]),
});

export const orderFields = {
  lines: Type.Array(LineIn, {
    minItems: 1,
    maxItems: 100,
    description: "Each has `item` and `quantity`, or `seats`.",
  }),
  ...kindFields("newOrder"),
  note: Type.Optional(orNull(text(0, 500))),
  metadata: Type.Optional(MetadataField),
};

export const OrderIn = namedFields("NewOrder", {
  ...orderFields,
  expectedAmount: Type.Optional(
    integer(0, Number.MAX_SAFE_INTEGER, {
      description:
        "The total shown to the shopper. If prices have changed since, the answer is `wrong_amount`.",
    }),
  ),
  address: Type.Optional(nullable(Address)),
  promoCode: Type.Optional(orNull(PromoCodeIn)),
});

export const PendingOut = Type.Object(
  { status: Type.Literal("pending") },
  { title: "Pending", description: "Not decided yet. Send the same request again." },
);

export const placeOrderSchema = {
  operationId: "placeOrder",
  tags: ["Shop"],
  summary: "Order items, all or nothing",
  description:
    "Holds the stock until `holdUntil`. A repeat with the same key answers the same order.",
  params: CampaignParams,
  headers: KeyHeader,
  body: OrderIn,
  response: {
    201: OrderOut,
    202: PendingOut,
  },
};

const addressFields = Object.keys(Address.properties) as (keyof Static<typeof Address>)[];

export function spellAddress(address: Static<typeof Address> | null): unknown {
  return address && addressFields.map((field) => address[field]);
}

/** `more` is what else the request means, for a kind that has fields of its own. */
export function toPlaceOrder(
  shopper: Buyer,
  key: string,
  body: Static<typeof OrderIn>,
  more: readonly unknown[] = [],
): PlaceOrder {
  const { address = null, note = null, expectedAmount, metadata } = body;
  const promoCode = body.promoCode ? plainCode(body.promoCode) : undefined;
  const lines = toLines(body.lines);
  // Bodies that ask for the same thing have the same digest, however they were written out.
  const quantities = mergeByPrice(lines.filter(({ seats }) => !seats))
    .map(spellLine)
    .sort();
  const meaning = [quantities, spellAddress(address), note, ...more];
  if (promoCode || metadata) meaning.push(stringify({ promoCode, metadata }));
  const digest = digestOf(JSON.stringify(meaning));
  const [userId, buyerName] = [shopper.userId, buyerNameOf(shopper)];
  const { contact } = shopper;
  const order = { userId, key, digest, lines, address, note, expectedAmount, buyerName, contact };
  return promoCode || metadata ? Object.assign(order, { promoCode, metadata }) : order;
}

export function buyerNameOf({ name }: Pick<Buyer, "name">): string | undefined {
  return name === null ? undefined : [...name].slice(0, 100).join("");
}
