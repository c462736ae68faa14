import Type, { type Static } from "typebox";
import type { Campaign, Instant } from "../../../core/campaign.ts";
import type { Order } from "../../../core/order.ts";
import type { RecordEvent } from "../../../notify/kind-notifications.ts";
import { choice, InstantOut, iso, isoOrNull, named, nullable } from "../../../schemas/fields.ts";
import { ownerOf } from "../rules/owners.ts";
import type { Place } from "../rules/places.ts";
import { ticketIdOf } from "../rules/ticket-id.ts";
import {
  type InOrder,
  placesIn,
  statusOf,
  tokenOf,
  transferStatuses,
  transfersEndAt,
} from "../rules/transfer.ts";
import type { TicketingTypes } from "../types.ts";
import { PerformanceOut, presentPerformance, TierName, tierOf } from "./door.ts";
import { presentTicket, TicketOut } from "./tickets.ts";

const Status = Type.Unsafe<(typeof transferStatuses)[number]>({
  ...choice(transferStatuses),
  description: "It has `lapsed` if a ticket was used or refunded, or transfers have ended.",
});

export const TransferOut = named("Transfer", {
  id: Type.String(),
  token: Type.String({
    description: "Whoever has it can accept. The shop's link is `/transfer#` and the token.",
  }),
  status: Status,
  ticketIds: Type.Array(Type.String()),
  createdAt: InstantOut,
  endedAt: nullable(InstantOut),
});

export function presentTransfer(
  campaign: Campaign,
  now: Instant,
  offer: InOrder,
): Static<typeof TransferOut> {
  const { id, createdAt, end } = offer.transfer;
  return {
    id,
    token: tokenOf(offer),
    status: statusOf(campaign, now, offer),
    ticketIds: placesIn(offer).map((place) => ticketIdOf(offer.order, place)),
    createdAt: iso(createdAt),
    endedAt: isoOrNull(end?.at ?? null),
  };
}

const { admitted: _admitted, ...performanceFields } = PerformanceOut.properties;

const TicketedPerformanceOut = named("TicketedPerformance", {
  ...performanceFields,
  namedTickets: Type.Boolean(),
  transfers: Type.Boolean(),
  transfersUntil: nullable(InstantOut),
});

function presentTerms(campaign: Campaign<TicketingTypes>): Static<typeof TicketedPerformanceOut> {
  const until = transfersEndAt(campaign);
  return {
    ...presentPerformance(campaign),
    namedTickets: campaign.rules.namedTickets === true,
    transfers: campaign.rules.transfers === true,
    transfersUntil: Number.isFinite(until) ? iso(until) : null,
  };
}

const { item, priceTypeName, seat } = TicketOut.properties;

export const TransferPreviewOut = named("TransferPreview", {
  status: Status,
  performance: TicketedPerformanceOut,
  tickets: Type.Array(Type.Object({ item, tier: TierName, priceTypeName, seat }), {
    description: "In the order in which `holders` are given to them.",
  }),
});

export function presentPreview(
  campaign: Campaign,
  now: Instant,
  offer: InOrder,
): Static<typeof TransferPreviewOut> {
  return {
    status: statusOf(campaign, now, offer),
    performance: presentTerms(campaign),
    tickets: placesIn(offer).map((place) => {
      const { item, tier, priceTypeName, seat } = presentWithTier(offer.order, place);
      return { item, tier, priceTypeName, seat };
    }),
  };
}

const TicketWithTierOut = Type.Object({ ...TicketOut.properties, tier: TierName });

function presentWithTier(order: Order, place: Place): Static<typeof TicketWithTierOut> {
  return { ...presentTicket(order, place), tier: tierOf(order, place) };
}

export const ReceivedOut = named("ReceivedTickets", {
  orderNo: Type.String({ description: "Of the order that paid for them, which is not shown." }),
  performance: TicketedPerformanceOut,
  tickets: Type.Array(TicketWithTierOut),
});

export function presentReceived(
  campaign: Campaign,
  order: Order,
  places: readonly Place[],
): Static<typeof ReceivedOut> {
  return {
    orderNo: order.no,
    performance: presentTerms(campaign),
    tickets: places.map((place) => presentWithTier(order, place)),
  };
}

const TransferredOut = named("TicketsTransferred", {
  id: Type.String(),
  campaignId: Type.String(),
  orderNo: Type.String(),
  fromUserId: Type.String(),
  toUserId: Type.String(),
  tickets: Type.Array(TicketOut, { description: "With their new codes and holders." }),
});

export const transferredEvent: RecordEvent = {
  schema: TransferredOut,
  present({ id: campaignId }, accepted: InOrder): Static<typeof TransferredOut> {
    const { order, transfer } = accepted;
    const places = placesIn(accepted);
    return {
      ...{ id: transfer.id, campaignId, orderNo: order.no, fromUserId: transfer.userId },
      toUserId: ownerOf(order, places[0] as Place).userId,
      tickets: places.map((place) => presentTicket(order, place)),
    };
  },
};
