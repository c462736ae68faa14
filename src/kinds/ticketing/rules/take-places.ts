import { needItemsAndLimits } from "../../../core/limits.ts";
import type { Order } from "../../../core/order.ts";
import { isRefusal, type Refusal, refuseField } from "../../../core/refusal.ts";
import { stockOnSale } from "../../../core/rounds.ts";
import type { Acceptance } from "../../../core/rule.ts";
import {
  needRequest,
  newOrder,
  type OrderTerms,
  refuseUnknownItem,
} from "../../../core/rules/new-order.ts";
import { type Line, mergeLines, refuseShortStock } from "../../../core/stock.ts";
import type { TicketingState } from "../types.ts";
import { type Seat, seatNameOf } from "./layout.ts";
import {
  documentReservation,
  isSeated,
  linesOf,
  needSeatMap,
  type OrderTickets,
  type Place,
  refuseTaken,
  refuseUsedDocument,
  seatMapOf,
} from "./places.ts";
import { refusals } from "./refusals.ts";
import { maxParty } from "./seat-finder.ts";

export function needPlaces(state: TicketingState, input: OrderTickets): void {
  needRequest(state, input);
  needItemsAndLimits(state, input.userId, tiersOn(state, input.lines));
  for (const holder of input.holders ?? []) state.reservations.want(documentReservation(holder));
}

/** The request's lines, each with its item, and chosen seats one to a line. */
export function readSeats(state: TicketingState, lines: readonly Line[]): Line[] | Refusal {
  const seatMap = seatMapOf(state);
  const read: Line[] = [];
  const seen = new Set<string>();
  for (const [index, line] of lines.entries()) {
    if (!line.seats) {
      if (!state.items.find(line.item)) return refuseUnknownItem(state, [line], index) as Refusal;
      read.push(line);
    }
    for (const id of line.seats ?? []) {
      const item = seatMap.seat(id)?.item;
      const reject = (why: string): Refusal =>
        refuseField(`lines[${index}].seats`, `${why}: ${JSON.stringify(id)}`);
      if (item === undefined) return reject("names no seat here");
      if (line.item !== "" && line.item !== item) return reject("names a seat of another item");
      if (seen.has(id)) return reject("names a seat twice");
      seen.add(id);
      read.push({ item, quantity: 1, seats: [id], priceType: line.priceType });
    }
  }
  return read;
}

/** As `readSeats`, and checks the party. */
export function readLines(
  state: TicketingState,
  { lines, holders }: OrderTickets,
): Line[] | Refusal {
  const read = readSeats(state, lines);
  if (isRefusal(read)) return read;
  const count = read.reduce((sum, { quantity }) => sum + quantity, 0);
  return refuseParty(state, count, holders) ?? read;
}

/** The lines, with each named seat under its tier. A seat that is not known is left out. */
export function tiersOn(state: TicketingState, lines: readonly Line[]): Line[] {
  const seatMap = needSeatMap(state);
  return lines.flatMap((line) =>
    line.seats
      ? line.seats
          .flatMap((id) => seatMap?.seat(id) ?? [])
          .map(({ item }) => ({ item, quantity: 1 }))
      : [line],
  );
}

export function refuseParty(
  { campaign }: TicketingState,
  count: number,
  holders: OrderTickets["holders"],
): Refusal | undefined {
  if (count > maxParty)
    return refuseField("lines", `must not come to more than ${maxParty} tickets`);
  if (campaign.rules.namedTickets !== true)
    return holders && refuseField("holders", "is only for named tickets");
  if (holders?.length !== count)
    return refuseField("holders", `must name one person for each of the ${count} tickets`);
  const twice = holders.findIndex(
    ({ digest }, index) => holders.findIndex((other) => other.digest === digest) < index,
  );
  return twice < 0
    ? undefined
    : refuseField(`holders[${twice}].document`, "is also another holder's");
}

/** Chooses what is left to choose and holds it all, in one step. The caller releases `unblocked`. */
export function takePlaces(
  state: TicketingState,
  input: OrderTickets,
  lines: readonly Line[],
  { unblocked = [], ...terms }: Omit<OrderTerms, "lines"> & { unblocked?: readonly string[] } = {},
): Acceptance<Order> | Refusal {
  const { holders, allowSplit = false } = input;
  const seatMap = seatMapOf(state);
  const chosen = lines.flatMap(({ seats = [] }) => seats);
  const found =
    refuseUsedDocument(state, holders ?? []) ??
    refuseTaken(chosen.filter((id) => !seatMap.isFree(id) && !unblocked.includes(id))) ??
    refuseShortStock(
      mergeLines(lines.filter(({ seats }) => !seats?.some((id) => unblocked.includes(id)))),
      (item) =>
        stockOnSale(terms.isGift ? [] : state.campaign.rounds, state.items.get(item), state.now),
    ) ??
    findBest(state, mergeLines(lines.filter(({ seats }) => !seats)), allowSplit, chosen);
  if (isRefusal(found)) return found;

  const places: Place[] = [];
  for (const { item, quantity, seats, priceType } of lines) {
    for (let count = 0; count < quantity; count++) {
      const seat = seats ? seatMap.seat(seats[count] as string) : found.get(item)?.shift();
      const holder = holders?.[places.length];
      places.push({
        item,
        ...(priceType !== undefined && { priceType }),
        ...(seat && { seat: seatNameOf(seat) }),
        ...(holder && { holder }),
        ...(seat && unblocked.includes(seat.id) && { wasBlocked: true }),
      });
    }
  }
  return newOrder(state, input, {
    ...terms,
    lines: linesOf(places),
    details: { ...terms.details, places },
  });
}

function findBest(
  state: TicketingState,
  lines: readonly Line[],
  maySplit: boolean,
  chosen: readonly string[],
): Map<string, Seat[]> | Refusal {
  const best = new Map<string, Seat[]>();
  for (const { item, quantity } of lines) {
    if (!isSeated(state.items.get(item))) continue;
    const seats = seatMapOf(state).choose(item, quantity, maySplit, chosen);
    if (!seats) {
      // The tier has enough stock. If splitting would not help, the seats left are special ones.
      const isShort = maySplit || seatMapOf(state).countOffered(item) < quantity;
      return { ...(isShort ? refusals.no_ordinary_seats : refusals.no_adjacent_seats), item };
    }
    best.set(item, seats);
  }
  return best;
}
