import type { Order } from "../../../core/order.ts";
import type { TicketingTypes } from "../types.ts";
import { type Owner, type Place, placesOf } from "./places.ts";

export function ownerOf(order: Order<TicketingTypes>, { owner }: Place): Owner {
  return (
    owner ?? {
      userId: order.userId,
      name: order.details?.buyerName,
      contact: order.contact,
    }
  );
}

/** Those that are paid for and not refunded. */
export function validTickets(order: Order): Place[] {
  return placesOf(order).filter(({ code, isRefunded }) => code && !isRefunded);
}

/** The only tickets of an order whose codes this person may see. */
export function ticketsOwnedBy(order: Order, userId: string): Place[] {
  return validTickets(order).filter((place) => ownerOf(order, place).userId === userId);
}

/** Each person who has one of these places, once. */
export function ownersOf(order: Order, places: readonly Place[] = validTickets(order)): Owner[] {
  const owners = places.map((place) => ownerOf(order, place));
  return [...new Map(owners.map((owner) => [owner.userId, owner])).values()];
}
