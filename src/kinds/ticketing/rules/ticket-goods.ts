import type { Campaign, Instant } from "../../../core/campaign.ts";
import type { Change } from "../../../core/change.ts";
import {
  type Goods,
  type PartRequest,
  type Portion,
  refuseBeyond,
  withPriceTypes,
} from "../../../core/goods.ts";
import type { Order } from "../../../core/order.ts";
import { isRefusal, type Refusal, refuse, refuseField } from "../../../core/refusal.ts";
import { isSameLine, mergeByPrice } from "../../../core/stock.ts";
import type { TicketingState, TicketingTypes } from "../types.ts";
import { recountAdmitted } from "./admitted.ts";
import { boxOfficeClosesAt } from "./box-office/hours.ts";
import { tenderOf } from "./box-office/sale.ts";
import { issueCode } from "./issue-code.ts";
import { ownersOf } from "./owners.ts";
import {
  documentReservation,
  type Holder,
  linesOf,
  needSeatMap,
  type Place,
  placesOf,
  refuseTaken,
  refuseUsedDocument,
  seatMapOf,
  seatReservation,
  withPlaces,
  writeOffOf,
} from "./places.ts";
import { receivedTickets } from "./received.ts";
import { performanceOver } from "./refusals.ts";
import { ticketNamed } from "./ticket-id.ts";
import { tellOwner } from "./ticket-notices.ts";

/** Whoever orders just before the start must have time to pay, but a hold can last for days. */
const lastHoldsMs = 3_600_000;

/** Seats and documents are reserved while an order lives, and tickets exist while it is paid for. */
export const ticketGoods: Goods<TicketingTypes> = {
  whole: (order) => portionOf(order, standing(order)),

  part(state, order, request, by) {
    // A ticket that was given away is not its payer's to give back.
    const left = standing(order).filter(({ owner }) => by !== "shopper" || !owner);
    if (left.length === 0) return refuse("wrong_state", "The tickets have been transferred.");
    const places = request.lines || request.pieceNames ? pick(order, left, request) : left;
    if (isRefusal(places)) return places;
    return (by === "shopper" ? refuseSpent(state, places) : undefined) ?? portionOf(order, places);
  },

  groupForRefund(order, { pieces = [] }) {
    const places = pieces.flatMap((index) => placesOf(order)[index] ?? []);
    return Array.from(new Set(places.map(writeOffOf)), (writeOff) => {
      const alike = places.filter((place) => writeOffOf(place) === writeOff);
      return { ...portionOf(order, alike), writeOff };
    });
  },

  follow(state, order, { pieces = [] }, from, to) {
    const changes: Change[] = [];
    const places = placesOf(order).map((place, index): Place => {
      if (!pieces.includes(index)) return place;
      const seat = place.seat && seatReservation(place.seat.id);
      for (const name of [seat, place.holder && documentReservation(place.holder)]) {
        if (!name) continue;
        if (from === "available") changes.push({ type: "reserve", name, orderNo: order.no });
        else if (to === "available" || to === null) changes.push({ type: "release", name });
      }
      // A seat that is refunded without restocking is blocked, so that it can be released later.
      if (seat && to === null) changes.push({ type: "reserve", name: seat, orderNo: null });
      if (from === "sold") return { ...place, isRefunded: true };
      if (to !== "sold") return place;
      const issued = issueCode(state, order, place);
      changes.push(issued.change);
      return issued.place;
    });
    const moved = withPlaces(order, places);
    if (from === "sold") {
      const given = places.filter(({ owner }, index) => owner && pieces.includes(index));
      changes.push(
        ...recountAdmitted(state, moved),
        ...ownersOf(order, given).map((owner) => tellOwner(state, order, owner, "tickets_voided")),
      );
    }
    return { order: moved, changes };
  },

  refusePayment(order, { campaign, now }) {
    const graceMs = order.status === "held" ? lastHoldsMs : 0;
    const endsAt = tenderOf(order) ? boxOfficeClosesAt(campaign) : overAt(campaign);
    return now >= endsAt + graceMs ? performanceOver : undefined;
  },

  isHeldByOperator: (order) => tenderOf(order) !== undefined,

  received: receivedTickets,

  usableUntil: startOf,

  needRevival(state, order): void {
    if (placesOf(order).some(({ seat }) => seat)) needSeatMap(state);
    for (const holder of holdersOf(order)) state.reservations.want(documentReservation(holder));
  },

  refuseRevival(state, order) {
    // The layout may have changed since, so the seat must also still be in the same tier.
    const isLost = ({ item, seat }: Place): boolean =>
      seat
        ? !seatMapOf(state).isFree(seat.id) || seatMapOf(state).seat(seat.id)?.item !== item
        : state.items.get(item).details.seated === true;
    const lost = placesOf(order).filter(isLost);
    if (lost.some(({ seat }) => !seat)) return refuse("sold_out");
    return (
      refuseTaken(lost.flatMap(({ seat }) => seat?.id ?? [])) ??
      refuseUsedDocument(state, holdersOf(order))
    );
  },
};

export function startOf({ rules: { startsAt } }: Campaign<TicketingTypes>): Instant {
  return typeof startsAt === "string" ? Date.parse(startsAt) : Number.POSITIVE_INFINITY;
}

/** A performance has no stated end, so it is over once it has started and its sales have closed. */
function overAt(campaign: Campaign): Instant {
  const { status, closesAt } = campaign;
  return Math.max(startOf(campaign), status === "closed" ? 0 : (closesAt ?? 0));
}

function standing(order: Order): Place[] {
  return placesOf(order).filter(({ isRefunded }) => !isRefunded);
}

function holdersOf(order: Order): Holder[] {
  return placesOf(order).flatMap(({ holder }) => holder ?? []);
}

function portionOf(order: Order, places: readonly Place[]): Portion {
  return { lines: linesOf(places), pieces: places.map((place) => placesOf(order).indexOf(place)) };
}

function refuseSpent(
  { campaign, now }: TicketingState,
  places: readonly Place[],
): Refusal | undefined {
  if (places.some(({ admission }) => admission))
    return refuse("wrong_state", "A ticket that has been used cannot be refunded.");
  return now >= startOf(campaign) ? refuse("closed", "The performance has begun.") : undefined;
}

function pick(
  order: Order,
  left: readonly Place[],
  { lines = [], pieceNames = [] }: PartRequest,
): Place[] | Refusal {
  const picked = new Set<Place>();
  for (const typed of pieceNames) {
    const place = ticketNamed(order, typed);
    if (!place || !left.includes(place))
      return refuseField("tickets", "name one that the order does not have, or has refunded");
    picked.add(place);
  }
  for (const [item, id] of lines.flatMap(({ item, seats = [] }) => seats.map((id) => [item, id]))) {
    const place = left.find((each) => each.seat?.id === id && (item === "" || item === each.item));
    if (!place)
      return refuseField(
        "lines",
        `name a seat that the order does not have, or has refunded: ${JSON.stringify(id)}`,
      );
    picked.add(place);
  }
  const rest = left.filter((place) => !picked.has(place));
  const counted = mergeByPrice(
    withPriceTypes(
      order,
      lines.filter(({ seats }) => !seats),
    ),
  );
  const beyond = refuseBeyond(linesOf(rest), counted);
  if (beyond) return beyond;
  for (const { quantity, ...line } of counted) {
    const tier = rest.filter((place) => isSameLine(place, line));
    if (quantity < tier.length && tier.some(({ seat, holder }) => seat || holder)) {
      return refuseField("lines", "must say which: name the seats, or give their ids as tickets");
    }
    const unusedLast = tier.toSorted(
      (first, second) => Number(!first.admission) - Number(!second.admission),
    );
    for (const place of unusedLast.slice(-quantity)) picked.add(place);
  }
  return [...picked];
}
