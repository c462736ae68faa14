import type { OrderRequest } from "rushgate/client";
import { mergeByPrice } from "../../../../src/core/stock.ts";
import { client } from "../../app/client.ts";
import type { TypedAddress } from "../../checkout/address.ts";
import { useKeptDraft } from "../../checkout/draft.ts";
import type { Line } from "../../checkout/selection.ts";
import type { SeatName } from "./wording.ts";

export type Holder = NonNullable<OrderRequest["holders"]>[number];
export type ChosenSeat = SeatName & Pick<Line, "item" | "priceType">;

/** An order for tickets in the making. */
export interface TicketDraft {
  way: "map" | "list" | "best";
  seats: ChosenSeat[];
  /** Standing places, and seats that are left to the server. */
  counted: Line[];
  allowSplit: boolean;
  /** For tickets that are posted. */
  address: TypedAddress;
  /** By the key of their place, so that losing a seat moves nobody. */
  holders: Record<string, Holder>;
}

/** One ticket of the draft. */
export interface Place {
  readonly key: string;
  readonly item: string;
  readonly priceType?: string | undefined;
  readonly seat?: ChosenSeat;
}

function firstDraft(campaignId: string, isSeated: (item: string) => boolean): TicketDraft {
  // In a new tab, an order that is still in line is all that is left of the draft.
  const { lines = [], allowSplit = false, address } = client.unansweredOrder(campaignId) ?? {};
  const counted = lines.flatMap(({ item = "", quantity = 0, seats, priceType }) =>
    seats ? [] : { item, quantity, priceType },
  );
  return {
    way: counted.some(({ item }) => isSeated(item)) ? "best" : "map",
    seats: lines.flatMap(({ item = "", seats = [], priceType }) =>
      seats.map((id) => ({ id, item, priceType })),
    ),
    counted,
    allowSplit,
    address: address ?? {},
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
    ...chosen.map((seat) => ({
      key: `seat ${seat.id}`,
      item: seat.item,
      priceType: seat.priceType,
      seat,
    })),
    ...draft.counted
      .filter(({ item }) => isBest || !isSeated(item))
      .flatMap(({ item, quantity, priceType }) =>
        Array.from({ length: quantity }, (_, at) => ({
          key: JSON.stringify([at, item, priceType]),
          item,
          priceType,
        })),
      ),
  ];
}

/** One line for each tier and price type. */
export function countByPrice(places: readonly Place[]): readonly Line[] {
  return mergeByPrice(places.map(({ item, priceType }) => ({ item, priceType, quantity: 1 })));
}

/** In the order of the places, which is how the server matches holders to them. */
export function toOrderLines(places: readonly Place[]): OrderRequest["lines"] {
  return [
    ...places.flatMap(({ item, seat, priceType }) =>
      seat ? { item, seats: [seat.id], priceType } : [],
    ),
    ...countByPrice(places.filter(({ seat }) => !seat)),
  ];
}
