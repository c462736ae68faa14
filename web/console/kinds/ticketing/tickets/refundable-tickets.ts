import type { Order } from "rushgate/client";
import { ticketIdAt } from "../../../../../src/kinds/ticketing/rules/ticket-id-at.ts";

type RefundableTicket = NonNullable<Order["places"]>[number] & { id: string; place: number };

/** By the order's places, since its `tickets` leave out those that were transferred. */
export function refundableTickets({ no, places = [] }: Order): RefundableTicket[] {
  return places.flatMap((each, place) =>
    each.refunded ? [] : { ...each, id: ticketIdAt(no, place), place },
  );
}
