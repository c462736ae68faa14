import { hash } from "node:crypto";
import Type, { type Static } from "typebox";
import type { PlaceOrder } from "../../domain/sale/place-order.ts";
import { mergeLines } from "../../domain/stock.ts";
import { CampaignParams } from "./campaign.ts";
import { checked, fields, integer, nullable, orNull, text } from "./fields.ts";
import { ItemKey } from "./item.ts";
import { Address, OrderOut } from "./order.ts";

const KeyHeader = Type.Object({
  "idempotency-key": checked(
    Type.String({
      description: "1 to 64 visible ASCII characters. Use a new one for each purchase.",
    }),
    (key) => /^[!-~]{1,64}$/.test(key),
    "must be 1 to 64 visible ASCII characters",
  ),
});

const OrderIn = fields({
  lines: Type.Array(fields({ item: ItemKey, quantity: integer(1, 10_000) }), {
    minItems: 1,
    maxItems: 100,
  }),
  expectedAmount: Type.Optional(
    integer(0, Number.MAX_SAFE_INTEGER, {
      description:
        "The total shown to the shopper. If prices have changed since, the answer is `wrong_amount`.",
    }),
  ),
  address: Type.Optional(nullable(Address)),
  note: Type.Optional(orNull(text(0, 500))),
});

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
    202: Type.Object(
      { status: Type.Literal("pending") },
      { description: "Not decided yet. Send the same request again." },
    ),
  },
};

const addressFields = Object.keys(Address.properties) as (keyof Static<typeof Address>)[];

export function toPlaceOrder(
  userId: string,
  key: string,
  body: Static<typeof OrderIn>,
): PlaceOrder {
  const { lines, address = null, note = null, expectedAmount } = body;
  // Bodies that ask for the same thing have the same digest, however they were written out.
  const meaning = JSON.stringify([
    mergeLines(lines)
      .map(({ item, quantity }) => `${quantity} ${item}`)
      .sort(),
    address && addressFields.map((field) => address[field]),
    note,
  ]);
  const digest = hash("sha256", meaning, "base64url").slice(0, 16);
  return { userId, key, digest, lines, address, note, expectedAmount };
}
