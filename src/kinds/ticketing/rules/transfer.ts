import type { Campaign, Instant } from "../../../core/campaign.ts";
import type { KeyedRequest, Order } from "../../../core/order.ts";
import { type Refusal, refuse } from "../../../core/refusal.ts";
import type { TicketingTypes } from "../types.ts";
import { type Place, placesOf } from "./places.ts";
import { startOf } from "./ticket-goods.ts";

export const transferStatuses = ["open", "accepted", "withdrawn", "lapsed"] as const;
export type TransferStatus = (typeof transferStatuses)[number];

/**
 * An offer of tickets by their owner, `userId`, to whoever has its link. It is kept in the tickets'
 * order, and a ticket is in at most one that has not ended.
 */
export interface Transfer extends KeyedRequest {
  readonly id: string;
  /** The part of the link that cannot be guessed. */
  readonly secret: string;
  /** Indexes into the order's places. */
  readonly pieces: readonly number[];
  readonly createdAt: Instant;
  readonly end?: TransferEnd;
}

type TransferEnd =
  | { readonly status: "accepted"; readonly at: Instant; readonly userId: string }
  | { readonly status: "withdrawn" | "lapsed"; readonly at: Instant };

/** A transfer with the order that it is in. */
export interface InOrder {
  readonly order: Order;
  readonly transfer: Transfer;
}

export const noSuchTransfer = refuse("not_found", "There is no such transfer.");

export function transfersOf({ details }: Order<TicketingTypes>): readonly Transfer[] {
  return details?.transfers ?? [];
}

export function withTransfers(order: Order, transfers: readonly Transfer[]): Order<TicketingTypes> {
  return { ...order, details: { ...order.details, transfers } };
}

export function endTransfer({ order, transfer: open }: InOrder, end: TransferEnd): InOrder {
  const transfer = { ...open, end };
  const transfers = transfersOf(order).map((each) => (each.id === open.id ? transfer : each));
  return { order: withTransfers(order, transfers), transfer };
}

export function placesIn({ order, transfer }: InOrder): Place[] {
  return transfer.pieces.flatMap((index) => placesOf(order)[index] ?? []);
}

export function transfersEndAt(campaign: Campaign<TicketingTypes>): Instant {
  const { transfersUntil: until } = campaign.rules;
  return typeof until === "string" ? Date.parse(until) : startOf(campaign);
}

/** Why these tickets cannot change hands now. */
export function refuseTransfer(
  campaign: Campaign<TicketingTypes>,
  now: Instant,
  places: readonly Place[],
): Refusal | undefined {
  if (campaign.rules.transfers !== true || campaign.rehearsalOf !== null)
    return refuse("forbidden", "Tickets for this performance cannot be transferred.");
  if (campaign.cancelledAt !== null) return refuse("closed", "The performance was cancelled.");
  if (now >= transfersEndAt(campaign)) return refuse("closed", "The time for transfers is over.");
  if (places.some(({ isRefunded }) => isRefunded))
    return refuse("wrong_state", "A ticket that has been refunded cannot be transferred.");
  return places.some(({ admission }) => admission)
    ? refuse("wrong_state", "A ticket that has been used cannot be transferred.")
    : undefined;
}

export function statusOf(campaign: Campaign, now: Instant, offer: InOrder): TransferStatus {
  const { end } = offer.transfer;
  return end?.status ?? (refuseTransfer(campaign, now, placesIn(offer)) ? "lapsed" : "open");
}

export function tokenOf({ order, transfer }: InOrder): string {
  return `${order.no}.${transfer.secret}`;
}

export function readToken(token: string): { no: string; secret: string } {
  const [no = "", ...secret] = token.trim().split(".");
  return { no, secret: secret.join(".") };
}

export function findTransfer(order: Order, secret: string): InOrder | undefined {
  const transfer = transfersOf(order).find((each) => each.secret === secret);
  return transfer && { order, transfer };
}
