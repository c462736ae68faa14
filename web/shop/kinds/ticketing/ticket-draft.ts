import type { OrderRequest } from "rushgate/client";
import { client } from "../../app/client.ts";
import { useKeptDraft } from "../../checkout/draft.ts";
import type { Line } from "../../checkout/selection.ts";
import type { SeatName } from "./wording.ts";

export type Holder = NonNullable<OrderRequest["holders"]>[number];
export type ChosenSeat = SeatName & { readonly item: string };

/** An order for tickets in the making. */
export interface TicketDraft {
  way: "map" | "list" | "best";
  seats: ChosenSeat[];
  /** Standing places, and seats that are left to the server. */
  counted: Line[];
  allowSplit: boolean;
  /** By the key of their place, so that losing a seat moves nobody. */
  holders: Record<string, Holder>;
}

/** One ticket of the draft. */
export interface Place {
  readonly key: string;
  readonly item: string;
  readonly seat?: ChosenSeat;
}

function firstDraft(campaignId: string, isSeated: (item: string) => boolean): TicketDraft {
  // In a new tab, an order that is still in line is all that is left of the draft.
  const { lines = [], allowSplit = false } = client.unansweredOrder(campaignId) ?? {};
  const counted = lines.flatMap(({ item = "", quantity = 0, seats }) =>
    seats ? [] : { item, quantity },
  );
  return {
    way: counted.some(({ item }) => isSeated(item)) ? "best" : "map",
    seats: lines.flatMap(({ item = "", seats = [] }) => seats.map((id) => ({ id, item }))),
    counted,
    allowSplit,
    holders: {},
  };
}

export function useTicketDraft(id: string, isSeated: (item: string) => boolean): TicketDraft {
  return useKeptDraft(id, () => firstDraft(id, isSeated));
}

/** Seats are either all chosen or all left to the server. The other way's are kept, but not ordered. */
export function placesOf(draft: TicketDraft, isSeated: (item: string) => boolean): Place[] {
  const isBest = draft.way === "best";
  const chosen = isBest ? [] : draft.seats;
  return [
    ...chosen.map((seat) => ({ key: `seat ${seat.id}`, item: seat.item, seat })),
    ...draft.counted
      .filter(({ item }) => isBest || !isSeated(item))
      .flatMap(({ item, quantity }) =>
        Array.from({ length: quantity }, (_, at) => ({ key: `${at} of ${item}`, item })),
      ),
  ];
}

export function countByTier(places: readonly Place[]): Line[] {
  const counts = new Map<string, number>();
  for (const { item } of places) counts.set(item, (counts.get(item) ?? 0) + 1);
  return Array.from(counts, ([item, quantity]) => ({ item, quantity }));
}

/** In the order of the places, which is how the server matches holders to them. */
export function toOrderLines(places: readonly Place[]): OrderRequest["lines"] {
  return [
    ...places.flatMap(({ item, seat }) => (seat ? { item, seats: [seat.id] } : [])),
    ...countByTier(places.filter(({ seat }) => !seat)),
  ];
}
