import type { Order } from "../../../core/order.ts";
import { isOrderNumber } from "../../../core/order-number.ts";
import { type Place, placesOf } from "./places.ts";
import { readTicketCode } from "./ticket-code.ts";
import { ticketIdAt } from "./ticket-id-at.ts";

/** Names a ticket without admitting whoever shows it. An order's places never change their sequence. */
export function ticketIdOf(order: Order, place: Place): string {
  return ticketIdAt(order.no, placesOf(order).indexOf(place));
}

export function orderNumberIn(ticketId: string): string | undefined {
  const [no = ""] = ticketId.split("-");
  return isOrderNumber(no) ? no : undefined;
}

/** By its id or its code. A place that was never paid for is no ticket. */
export function ticketNamed(order: Order, name: string): Place | undefined {
  const code = readTicketCode(name);
  return placesOf(order).find(
    (place) => place.code && (place.code === code || ticketIdOf(order, place) === name),
  );
}
