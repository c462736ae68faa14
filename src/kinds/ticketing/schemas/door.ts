import Type, { type Static } from "typebox";
import type { Campaign } from "../../../core/campaign.ts";
import type { Order } from "../../../core/order.ts";
import { InstantOut, isoOrNull, nullable } from "../../../schemas/fields.ts";
import type { Place } from "../rules/places.ts";
import { presentTicket, TicketOut } from "./tickets.ts";

export const PerformanceOut = Type.Object({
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
}: Campaign): Static<typeof PerformanceOut> {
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

export const DoorTicketOut = Type.Object({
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
