import type { Order } from "rushgate/client";
import type { RefundableUnit } from "../../../orders/order-views.ts";

/** The tickets are the places that are not refunded, in the same order. */
export function refundableTickets({ tickets, places = [] }: Order): RefundableUnit[] | undefined {
  const placesLeft = places.flatMap(({ refunded }, at) => (refunded ? [] : at));
  return tickets?.map((ticket, index) => ({ ...ticket, place: placesLeft[index] ?? -1 }));
}
