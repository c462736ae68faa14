import Type, { type Static } from "typebox";
import type { Campaign } from "../../../core/campaign.ts";
import { type Order, orderStatuses } from "../../../core/order.ts";
import {
  choice,
  InstantOut,
  iso,
  isoOrNull,
  named,
  nullable,
  text,
} from "../../../schemas/fields.ts";
import { verdicts } from "../rules/check-in.ts";
import { isInside, passesOf } from "../rules/passes.ts";
import { directions, type Place } from "../rules/places.ts";
import type { TicketingTypes } from "../types.ts";
import { presentTicket, TicketOut } from "./tickets.ts";

export const PerformanceOut = named("Performance", {
  id: Type.String(),
  title: Type.String(),
  venue: Type.String(),
  startsAt: nullable(Type.String({ format: "date-time" })),
  timeZone: Type.String(),
  cancelledAt: nullable(InstantOut),
  reEntry: Type.Boolean(),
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
    reEntry: rules.reEntry === true,
    admitted: Number(details.admitted ?? 0),
  };
}

export const TierName = Type.String({ description: "The item's name." });
export const GateIn = text(1, 50, { description: "The gate's name, for the records." });
export const Direction = choice(directions);

export function tierOf({ lines }: Order, place: Place): string {
  return lines.find(({ item }) => item === place.item)?.name ?? place.item;
}

export const DoorTicketOut = named("DoorTicket", {
  ...TicketOut.properties,
  tier: TierName,
  orderNo: Type.String(),
  refunded: Type.Boolean(),
  usedBy: nullable(Type.String({ description: "Who was at the door." })),
  inside: Type.Boolean({ description: "It has been used, and not scanned out since." }),
  lastScan: nullable(
    Type.Object({ at: InstantOut, gate: nullable(Type.String()), direction: Direction }),
  ),
});

export function presentDoorTicket(order: Order, place: Place): Static<typeof DoorTicketOut> {
  const last = passesOf(place).at(-1);
  return {
    ...presentTicket(order, place),
    tier: tierOf(order, place),
    orderNo: order.no,
    refunded: place.isRefunded === true,
    usedBy: place.admission?.by ?? null,
    inside: isInside(place),
    lastScan: last
      ? { at: iso(last.at), gate: last.gate ?? null, direction: last.direction }
      : null,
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
