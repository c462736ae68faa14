import { refuseUnlessOpen } from "../../../core/campaign.ts";
import { refuseOverLimit } from "../../../core/limits.ts";
import type { Order } from "../../../core/order.ts";
import { refuseDestination } from "../../../core/pricing/shipping.ts";
import { isRefusal, type Refusal, refuse } from "../../../core/refusal.ts";
import type { CrowdRule, Rule } from "../../../core/rule.ts";
import { refuseCancelledCampaign } from "../../../core/rules/confirm-order.ts";
import { orderAccess, recallOrder } from "../../../core/rules/new-order.ts";
import { type Line, mergeLines } from "../../../core/stock.ts";
import { needWait, refuseWhileWaiting } from "../../../core/unpaid-holds.ts";
import type { Seller } from "../../../selling/rules/types.ts";
import type { TicketingState, TicketingTypes } from "../types.ts";
import { isBlocked, unblock } from "./block-seats.ts";
import { validTickets } from "./owners.ts";
import {
  documentReservation,
  type OrderTickets,
  refuseUsedDocument,
  seatReservation,
} from "./places.ts";
import { needPlaces, readLines, readSeats, takePlaces, tiersOn } from "./take-places.ts";

const placeOrder: CrowdRule<OrderTickets, Order, TicketingTypes> = {
  access: orderAccess,
  stockNeeded: (_campaign, { lines }) =>
    lines.some(({ seats }) => seats) ? [] : mergeLines(lines),
  need(state, input): void {
    needPlaces(state, input);
    needWait(state, input.userId);
    // Loads any order that already has one of these documents, so that the refusal can name it.
    for (const holder of input.holders ?? []) {
      const no = state.reservations.peek(documentReservation(holder))?.orderNo;
      if (no) state.orders.want(no);
    }
  },
  recall: recallOrder,
  decide(state, input) {
    const lines = refuseUnlessOpen(state.campaign, state.now) ?? readLines(state, input);
    if (isRefusal(lines)) return lines;
    return (
      refuseBuyer(state, input, lines) ??
      refuseWhileWaiting(state, input.userId) ??
      takePlaces(state, input, lines)
    );
  },
};

export const ticketSeller: Seller<OrderTickets, TicketingTypes> = {
  placeOrder,
  getsStockLater: true,
  itemsOn: tiersOn,
  readLines: readSeats,
  refuseBuyer(state, input) {
    const lines = readLines(state, input);
    if (isRefusal(lines)) return lines;
    return refuseBuyer(state, input, lines) ?? refuseUsedDocument(state, input.holders ?? []);
  },
  take: (state, input, terms) => takePlaces(state, input, input.lines, terms),
  maySplit: ({ allowSplit = false }) => allowSplit,
  marksOf: ({ holders = [] }) =>
    holders.map(({ masked, digest }) => ["document", `${masked} (${digest.slice(0, 8)})`]),
};

function refuseBuyer(
  state: TicketingState,
  input: OrderTickets,
  lines: readonly Line[],
): Refusal | undefined {
  return (
    refuseDestination(state.campaign.shipping, input.address) ??
    refuseOwnDocument(state, input) ??
    refuseOverLimit(state, input.userId, mergeLines(lines))
  );
}

/** Names the order that has the document, but only to that order's owner, and not for a ticket that they gave away. */
function refuseOwnDocument(
  state: TicketingState,
  { userId, holders = [] }: OrderTickets,
): Refusal | undefined {
  for (const [index, holder] of holders.entries()) {
    const no = state.reservations.find(documentReservation(holder))?.orderNo;
    const order = no ? state.orders.peek(no) : undefined;
    if (order?.userId !== userId) continue;
    const isGivenAway = validTickets(order).some(
      (place) => place.owner && place.holder?.digest === holder.digest,
    );
    const refusal = !isGivenAway && refuseUsedDocument(state, [holder]);
    if (refusal)
      return { ...refusal, more: { holder: index, order: { no, status: order.status } } };
  }
  return undefined;
}

/** Free tickets, outside the hours and the limits per person. They may be for blocked seats. */
export const issueComplimentary: Rule<OrderTickets, Order, TicketingTypes> = {
  need(state, input): void {
    needPlaces(state, input);
    for (const { seats = [] } of input.lines)
      for (const id of seats) state.reservations.want(seatReservation(id));
  },
  decide(state, input) {
    const earlier = recallOrder(state, input);
    if (earlier) return earlier;
    if (state.campaign.status === "draft") {
      return refuse(
        "wrong_state",
        "Publish the performance first. Until then, block the seats to keep them.",
      );
    }
    const lines = refuseCancelledCampaign(state) ?? readLines(state, input);
    if (isRefusal(lines)) return lines;
    const unblocked = lines.flatMap(({ seats = [] }) => seats).filter((id) => isBlocked(state, id));
    const taken = takePlaces(state, input, lines, { isGift: true, unblocked });
    return isRefusal(taken)
      ? taken
      : { ...taken, changes: [...unblock(state, unblocked), ...taken.changes] };
  },
};
