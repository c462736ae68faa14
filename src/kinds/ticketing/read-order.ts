import Type, { type Static } from "typebox";
import type { OrderRequest } from "../../http/served-kind.ts";
import type { Services } from "../../http/services.ts";
import { toLines } from "../../schemas/lines.ts";
import { type Buyer, type OrderIn, toPlaceOrder } from "../../schemas/place-order.ts";
import type { Vault } from "../../store/vault.ts";
import { toHolder } from "./documents.ts";
import { normaliseDocument } from "./rules/document-number.ts";
import type { Holder, OrderTickets } from "./rules/places.ts";
import { HoldersIn } from "./schemas/tickets.ts";

type Body = Static<typeof OrderIn> & Static<Type.TObject<typeof ticketOrderFields>>;

export const ticketOrderFields = {
  allowSplit: Type.Optional(
    Type.Boolean({ description: "Take the best seats even if they are not all together." }),
  ),
  holders: Type.Optional(HoldersIn),
};

/** Only an order with named holders has to wait, for the key that seals their documents. */
export function readTicketOrder(
  { shopper, params, headers, body }: OrderRequest,
  { vault }: Services,
): OrderTickets | Promise<OrderTickets> {
  const read = (holders?: Holder[]): OrderTickets =>
    toOrderTickets(shopper, headers["idempotency-key"], body, holders);
  const { holders }: Body = body;
  return holders ? sealHolders(vault, params.id, { holders }).then(read) : read();
}

export async function sealHolders(
  vault: Vault,
  campaignId: string,
  { holders }: Pick<Body, "holders">,
): Promise<Holder[] | undefined> {
  if (!holders) return undefined;
  const keyring = await vault.open();
  return holders.map(({ name, document }) =>
    toHolder(keyring, campaignId, name, normaliseDocument(document) ?? ""),
  );
}

export function toOrderTickets(
  buyer: Buyer,
  key: string,
  body: Body,
  holders: readonly Holder[] | undefined,
): OrderTickets {
  const { allowSplit } = body;
  const lines = toLines(body.lines);
  const seats = lines.flatMap(({ seats = [], priceType }) =>
    priceType === undefined ? seats : seats.map((id) => `${id}\0${priceType}`),
  );
  const more = [
    // Holders are given to tickets in order.
    holders ? lines : seats.sort(),
    holders?.map((holder) => [holder.name, holder.digest]),
    allowSplit === true,
  ];
  const isPlain = seats.length === 0 && !holders && !allowSplit;
  return { ...toPlaceOrder(buyer, key, body, isPlain ? [] : more), allowSplit, holders };
}
