import type { Instant } from "../../../core/campaign.ts";
import type { TokenContact } from "../../../core/contact.ts";
import type { WriteOffReason } from "../../../core/goods.ts";
import { copyOfItem, type Item, type NewItem } from "../../../core/item.ts";
import type { Order, OrderLine } from "../../../core/order.ts";
import { type Refusal, refuse } from "../../../core/refusal.ts";
import type { PlaceOrder } from "../../../core/rules/new-order.ts";
import { isSameLine, type Line } from "../../../core/stock.ts";
import type { TicketingState, TicketingTypes } from "../types.ts";
import type { SeatName } from "./layout.ts";
import { refusals } from "./refusals.ts";
import type { SeatMap } from "./seat-map.ts";

interface CheckInRecord {
  readonly at: Instant;
  readonly gate?: string | undefined;
  /** The name of the operator or key at the door. */
  readonly by: string;
  /** Who asked and under which idempotency key, if they gave one. */
  readonly request: string | null;
}

export const directions = ["in", "out"] as const;

/** One passage through the door. */
export interface Pass extends CheckInRecord {
  readonly direction: (typeof directions)[number];
}

export interface Owner {
  readonly userId: string;
  readonly name?: string | undefined;
  readonly contact?: TokenContact | undefined;
}

/** One seat or standing place of an order. It is a ticket from when it has a code. */
export interface Place {
  readonly item: string;
  readonly priceType?: string;
  readonly seat?: SeatName;
  readonly holder?: Holder;
  readonly code?: string;
  /** Whom it was transferred to. It stays in the order of whoever paid, since refunds go to them. */
  readonly owner?: Owner;
  /** An operator's correction of the name on a ticket that has no holder. */
  readonly name?: string;
  /** Those that it had before each transfer or reissue. They admit nobody. */
  readonly oldCodes?: readonly string[];
  /** The request that last reissued it. */
  readonly reissuedBy?: string | undefined;
  /** The first that was recorded. */
  readonly admission?: CheckInRecord;
  /** The latest of its other passages, oldest first. */
  readonly passes?: readonly Pass[];
  readonly isRefunded?: true;
  /** The seat was blocked until it was given as a free ticket. */
  readonly wasBlocked?: true;
}

/** A refunded ticket is void, so its place can be sold again even if the ticket was posted. */
export function writeOffOf({ wasBlocked, admission }: Place): WriteOffReason | null {
  if (wasBlocked) return "blocked";
  return admission ? "used" : null;
}

export function placesOf({ details }: Order<TicketingTypes>): readonly Place[] {
  return details?.places ?? [];
}

export function withPlaces(order: Order, places: readonly Place[]): Order<TicketingTypes> {
  return { ...order, details: { ...order.details, places } };
}

export function replacePlace(order: Order, before: Place, after: Place): Order<TicketingTypes> {
  return withPlaces(
    order,
    placesOf(order).map((place) => (place === before ? after : place)),
  );
}

/** Whose ticket it is, as far as anyone has said. */
export function nameOn(order: Order<TicketingTypes>, place: Place): string | null {
  const { holder, name, owner } = place;
  return holder?.name ?? name ?? (owner ? owner.name : order.details?.buyerName) ?? null;
}

/** One for each tier and price type. */
export function linesOf(places: readonly Pick<Place, "item" | "seat" | "priceType">[]): Line[] {
  const lines = new Map<string, { item: string; quantity: number; seats?: string[] }>();
  for (const { item, seat, priceType } of places) {
    const name = priceType === undefined ? item : `${item}\0${priceType}`;
    const line = lines.get(name) ?? {
      item,
      quantity: 0,
      ...(seat && { seats: [] }),
      ...(priceType !== undefined && { priceType }),
    };
    lines.set(name, line);
    line.quantity += 1;
    if (seat) line.seats?.push(seat.id);
  }
  return [...lines.values()];
}

export function lineOf({ lines }: Order, place: Place): OrderLine | undefined {
  return lines.find((line) => isSameLine(line, place));
}

export function isSeated({ details }: Item<TicketingTypes>): boolean {
  return details.seated === true;
}

export const seatPrefix = "seat:";

export function seatReservation(id: string): string {
  return seatPrefix + id;
}

export function documentReservation({ digest }: Pick<Holder, "digest">): string {
  return `document:${digest}`;
}

export function needSeatMap(state: TicketingState): SeatMap | undefined {
  return state.tables.seatMap.want(state.campaign.id);
}

export function seatMapOf(state: TicketingState): SeatMap {
  return state.tables.seatMap.get(state.campaign.id);
}

export function refuseTaken(seats: readonly string[]): Refusal | undefined {
  return seats.length === 0 ? undefined : { ...refusals.seat_taken, more: { seats } };
}

export function refuseUsedDocument(
  state: TicketingState,
  holders: readonly Holder[],
  freed: readonly string[] = [],
): Refusal | undefined {
  const used = holders.find((holder) => {
    const name = documentReservation(holder);
    return state.reservations.find(name) && !freed.includes(name);
  });
  if (!used) return undefined;
  const refusal = refuse(
    "limit_reached",
    `The document ${used.masked} already has a ticket for this performance.`,
  );
  return { ...refusal, more: { holder: holders.indexOf(used) } };
}

/** A ticket's holder. The number of their document reaches the rules only in these forms. */
export interface Holder {
  readonly name: string;
  readonly sealed: string;
  readonly digest: string;
  readonly masked: string;
}

export interface OrderTickets extends PlaceOrder {
  readonly allowSplit?: boolean | undefined;
  readonly holders?: readonly Holder[] | undefined;
}

/** Seats come with the layout. */
export function copyOfTier(item: Item): NewItem {
  return { ...copyOfItem(item), stock: isSeated(item) ? 0 : item.total };
}
