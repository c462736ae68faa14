import Type, { type Static } from "typebox";
import type { Shopper } from "../access/identity/shopper-tokens.ts";
import type { Holder, PlaceOrder } from "../core/rules/new-order.ts";
import { mergeLines } from "../core/stock.ts";
import { toHolder } from "../kinds/ticketing/documents.ts";
import { normaliseDocument } from "../kinds/ticketing/rules/document-number.ts";
import { HoldersIn } from "../kinds/ticketing/schemas/tickets.ts";
import type { Vault } from "../store/vault.ts";
import { CampaignParams } from "./campaign.ts";
import { checked, fields, integer, nullable, orNull, text } from "./fields.ts";
import { LineIn, toLines } from "./lines.ts";
import { Address, OrderOut } from "./order.ts";
import { digestOf } from "./request-digest.ts";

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
  allowSplit: Type.Optional(
    Type.Boolean({ description: "Take the best seats even if they are not all together." }),
  ),
  holders: Type.Optional(HoldersIn),
  note: Type.Optional(orNull(text(0, 500))),
};

const OrderIn = fields({
  ...orderFields,
  expectedAmount: Type.Optional(
    integer(0, Number.MAX_SAFE_INTEGER, {
      description:
        "The total shown to the shopper. If prices have changed since, the answer is `wrong_amount`.",
    }),
  ),
  address: Type.Optional(nullable(Address)),
});

export const PendingOut = Type.Object(
  { status: Type.Literal("pending") },
  { description: "Not decided yet. Send the same request again." },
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

export async function sealHolders(
  vault: Vault,
  campaignId: string,
  { holders }: Static<typeof OrderIn>,
): Promise<Holder[] | undefined> {
  if (!holders) return undefined;
  const keyring = await vault.open();
  return holders.map(({ name, document }) =>
    toHolder(keyring, campaignId, name, normaliseDocument(document) ?? ""),
  );
}

export function toPlaceOrder(
  shopper: Pick<Shopper, "userId" | "name">,
  key: string,
  body: Static<typeof OrderIn>,
  holders?: readonly Holder[],
): PlaceOrder {
  const { address = null, note = null, expectedAmount, allowSplit } = body;
  const lines = toLines(body.lines);
  const seats = lines.flatMap((line) => line.seats ?? []);
  // Bodies that ask for the same thing have the same digest, however they were written out.
  const meaning: unknown[] = [
    mergeLines(seats.length > 0 ? lines.filter((line) => !line.seats) : lines)
      .map(({ item, quantity }) => `${quantity} ${item}`)
      .sort(),
    spellAddress(address),
    note,
  ];
  if (seats.length > 0 || holders || allowSplit) {
    meaning.push(
      // Holders are given to tickets in order.
      holders ? lines : seats.sort(),
      holders?.map((holder) => [holder.name, holder.digest]),
      allowSplit === true,
    );
  }
  const digest = digestOf(JSON.stringify(meaning));
  const [userId, buyerName] = [shopper.userId, buyerNameOf(shopper)];
  return {
    userId,
    key,
    digest,
    lines,
    address,
    note,
    expectedAmount,
    allowSplit,
    holders,
    buyerName,
  };
}

export function buyerNameOf({ name }: Pick<Shopper, "name">): string | undefined {
  return name === null ? undefined : [...name].slice(0, 100).join("");
}
