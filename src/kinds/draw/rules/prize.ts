import type { Change } from "../../../core/change.ts";
import { copyOfItem, type Item, type NewItem } from "../../../core/item.ts";
import type { DailyCount } from "../../../core/local-day.ts";
import { oncePer } from "../../../core/once-per.ts";
import type { Order } from "../../../core/order.ts";
import type { DrawTypes } from "../types.ts";

export const maxPrizes = 100;

export const deliveries = ["goods", "code", "webhook"] as const;
type Delivery = (typeof deliveries)[number];

export interface DailyRelease {
  readonly perDay: number;
  /** Whether what a day leaves is added to the next. */
  readonly carryOver: boolean;
}

/** The codes of one import, numbered from 0. */
export interface Lot {
  readonly id: string;
  readonly count: number;
  /** Whether each code comes with a card number. */
  readonly isCards?: boolean;
}

/** An item's details in a draw: what the operator set, and then what has happened to it. */
export interface Prize {
  readonly oddsPpm: number;
  readonly delivery: Delivery;
  readonly daily: DailyRelease | null;
  /** Won by draws, and not returned to the stock. */
  readonly drawn: number;
  readonly wonToday?: DailyCount;
  /** By operators, not by draws. */
  readonly given: number;
  readonly lots: readonly Lot[];
  readonly codesIssued: number;
  /** Another draw has taken codes that this prize had left. */
  readonly hasReleasedCodes?: true;
}

const unset: Prize = {
  oddsPpm: 0,
  delivery: "goods",
  daily: null,
  drawn: 0,
  given: 0,
  lots: [],
  codesIssued: 0,
};

const complete = oncePer(
  (details: Item<DrawTypes>["details"]): Prize => ({ ...unset, ...details }),
);

export function prizeOf({ details }: Pick<Item<DrawTypes>, "details">): Prize {
  return complete(details);
}

export function savePrize({ key, details }: Item, change: Partial<Prize>): Change {
  return { type: "editItem", key, terms: { details: { ...details, ...change } } };
}

/** Codes stay with the original: each is issued once. */
export function copyOfPrize(item: Item<DrawTypes>): NewItem<DrawTypes> {
  const { oddsPpm, delivery, daily } = item.details;
  const stock = delivery === "code" ? 0 : item.total;
  return { ...copyOfItem(item), details: { oddsPpm, delivery, daily }, stock };
}

export interface CodeLocation {
  readonly lot: string;
  readonly number: number;
}

/** What an order is in a draw. */
export interface Award {
  readonly delivery: Delivery;
  readonly isGift: boolean;
  readonly maskedName: string | null;
  readonly code?: CodeLocation;
}

export function awardOf({ details }: Order<DrawTypes>): Award | undefined {
  return details?.award;
}

export function reservationNameOf({ lot, number }: CodeLocation): string {
  return `code:${lot}:${number}`;
}
