import Type, { type Static } from "typebox";
import type { Campaign } from "../../../core/campaign.ts";
import { type Order, orderStatuses } from "../../../core/order.ts";
import { choice, InstantOut, isoOrNull, named, nullable } from "../../../schemas/fields.ts";
import { verdicts } from "../rules/check-in.ts";
import type { Place } from "../rules/places.ts";
import type { TicketingTypes } from "../types.ts";
import { presentTicket, TicketOut } from "./tickets.ts";

export const PerformanceOut = named("Performance", {
  id: Type.String(),
  title: Type.String(),
  venue: Type.String(),
  startsAt: nullable(Type.String({ format: "date-time" })),
  timeZone: Type.String(),
  cancelledAt: nullable(InstantOut),
  admitted: Type.Integer({ description: "Used tickets that have not been refunded." }),
});

export function presentPerformance({
  id,
  title,
  rules,
  timeZone,
  cancelledAt,
  details,
}: Campaign<TicketingTypes>): Static<typeof PerformanceOut> {
  const { venue = "", startsAt = null } = rules as { venue?: string; startsAt?: string };
  return {
    id,
    title,
    venue,
    startsAt,
    timeZone,
    cancelledAt: isoOrNull(cancelledAt),
    admitted: Number(details.admitted ?? 0),
  };
}

export const DoorTicketOut = named("DoorTicket", {
  ...TicketOut.properties,
  tier: Type.String({ description: "The item's name." }),
  orderNo: Type.String(),
  refunded: Type.Boolean(),
  usedBy: nullable(Type.String({ description: "Who was at the door." })),
});

export function presentDoorTicket(order: Order, place: Place): Static<typeof DoorTicketOut> {
  return {
    ...presentTicket(order, place),
    tier: order.lines.find(({ item }) => item === place.item)?.name ?? place.item,
    orderNo: order.no,
    refunded: place.isRefunded === true,
    usedBy: place.admission?.by ?? null,
  };
}

export const ticketingProblemFields = {
  seats: Type.Optional(
    Type.Array(Type.String(), { description: "For `seat_taken`: the ones lost." }),
  ),
  holder: Type.Optional(
    Type.Integer({ description: "Which of `holders` already has a ticket, from 0." }),
  ),
  order: Type.Optional(
    Type.Object(
      { no: Type.String(), status: choice(orderStatuses) },
      { description: "The order that has that holder's ticket, if it is the caller's own." },
    ),
  ),
  verdict: Type.Optional(choice(verdicts)),
  ticket: Type.Optional(DoorTicketOut),
  performance: Type.Optional(PerformanceOut),
};
