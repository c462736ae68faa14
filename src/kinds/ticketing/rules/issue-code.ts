import type { Change } from "../../../core/change.ts";
import type { Order } from "../../../core/order.ts";
import type { TicketingState } from "../types.ts";
import { nameOn, type Place } from "./places.ts";
import { newTicketCode, type TicketEntry } from "./ticket-code.ts";

/** Gives a place a new code. Any that it had is void from the same commit. */
export function issueCode(
  state: TicketingState,
  order: Order,
  before: Place,
): { place: Place; change: Change } {
  const { code, oldCodes = [] } = before;
  const place = {
    ...before,
    code: newTicketCode(state.random),
    ...(code && { oldCodes: [...oldCodes, code] }),
  };
  return { place, change: state.tables.tickets.save(entryOf(order, place)) };
}

export function entryOf(order: Order, place: Place): TicketEntry {
  return {
    code: place.code as string,
    orderNo: order.no,
    name: nameOn(order, place),
    documentDigest: place.holder?.digest ?? null,
  };
}
