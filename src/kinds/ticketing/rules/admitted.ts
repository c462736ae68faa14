import type { Change } from "../../../core/change.ts";
import type { Order } from "../../../core/order.ts";
import type { TicketingState } from "../types.ts";
import { placesOf } from "./places.ts";

/** A refunded ticket is no longer sold, so it does not count as admitted either. */
function admittedIn(order: Order): number {
  return placesOf(order).filter(({ admission, isRefunded }) => admission && !isRefunded).length;
}

/**
 * Keeps the performance's count in step with a changed order. It compares with the order as the
 * command found it, so a command that changes an order in several steps ends on the right count.
 */
export function recountAdmitted({ campaign, orders }: TicketingState, changed: Order): Change[] {
  const gain = admittedIn(changed) - admittedIn(orders.get(changed.no));
  if (gain === 0) return [];
  const admitted = Number(campaign.details.admitted ?? 0) + gain;
  return [{ type: "campaign", set: { details: { ...campaign.details, admitted } } }];
}
