import type { Change } from "../../../core/change.ts";
import { type Refusal, refuseField } from "../../../core/refusal.ts";
import type { Rule } from "../../../core/rule.ts";
import { type StockState, transfer } from "../../../core/stock.ts";
import type { TicketingState, TicketingTypes } from "../types.ts";
import type { Seat } from "./layout.ts";
import { linesOf, needSeatMap, refuseTaken, seatMapOf, seatReservation } from "./places.ts";

interface NamedSeats {
  readonly seats: readonly string[];
}

export function needSeats(state: TicketingState, { seats }: NamedSeats): void {
  const seatMap = needSeatMap(state);
  for (const id of seats) {
    const seat = seatMap?.seat(id);
    if (seat) state.items.want(seat.item);
  }
}

/** A rule that is given the seats that are blocked, and those that are not. */
function blockingRule(
  decide: (
    state: TicketingState,
    blocked: string[],
    others: string[],
  ) => readonly Change[] | Refusal,
): Rule<NamedSeats, null, TicketingTypes> {
  return {
    need(state, input): void {
      needSeats(state, input);
      for (const id of input.seats) state.reservations.want(seatReservation(id));
    },
    decide(state, input) {
      const seats = [...new Set(input.seats)];
      const unknown = seats.find((id) => !seatMapOf(state).seat(id));
      if (unknown !== undefined)
        return refuseField("seats", `names no seat here: ${JSON.stringify(unknown)}`);
      const changes = decide(
        state,
        seats.filter((id) => isBlocked(state, id)),
        seats.filter((id) => !isBlocked(state, id)),
      );
      return "code" in changes ? changes : { changes, result: null };
    },
  };
}

/** All or none. A blocked seat leaves its tier's total. */
export const blockSeats = blockingRule(
  (state, _blocked, seats) =>
    refuseTaken(seats.filter((id) => !seatMapOf(state).isFree(id))) ?? [
      ...seats.map((id): Change => ({ type: "reserve", name: seatReservation(id), orderNo: null })),
      ...moveSeats(state, seats, "block", "available", null),
    ],
);

/** Seats that are not blocked stay as they are. */
export const releaseSeats = blockingRule(unblock);

export function unblock(state: TicketingState, seats: readonly string[]): Change[] {
  return [
    ...seats.map((id): Change => ({ type: "release", name: seatReservation(id) })),
    ...moveSeats(state, seats, "release", null, "available"),
  ];
}

export function isBlocked(state: TicketingState, id: string): boolean {
  return state.reservations.find(seatReservation(id))?.orderNo === null;
}

export function moveSeats(
  state: TicketingState,
  ids: readonly string[],
  reason: string,
  from: StockState | null,
  to: StockState | null,
): Change[] {
  const seats = ids.map((id) => seatMapOf(state).seat(id) as Seat);
  return linesOf(seats.map((seat) => ({ item: seat.item, seat }))).map(
    ({ item, quantity, seats }) => ({
      type: "stock",
      movement: { item, orderNo: null, reason, change: transfer(quantity, from, to), seats },
    }),
  );
}
