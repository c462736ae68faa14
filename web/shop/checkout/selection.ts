import type { Campaign, Item, Order } from "rushgate/client";
import { type Shortage, shortageOf } from "../catalogue/stock.ts";

export interface Line {
  readonly item: string;
  readonly quantity: number;
}

type Lines = readonly Line[];

// The API's own bounds on an order.
const maxQuantity = 10_000;
const maxLines = 100;

/** A line of an order that is yet to be placed. */
export type PricedLine = Omit<Order["lines"][number], "refunded">;

export interface ShortLine {
  readonly code: Shortage;
  readonly item: Item;
  /** The most that can be had now, or failing that the most that may come back. */
  readonly left: number;
}

export function quantityOf(lines: Lines, key: string): number {
  return lines.find(({ item }) => item === key)?.quantity ?? 0;
}

export function withQuantity(lines: Lines, item: string, quantity: number): Line[] {
  const others = lines.filter((line) => line.item !== item);
  return quantity > 0 ? [...others, { item, quantity }] : others;
}

/** The most of an item that fits beside the other lines. Held units count, as they may come back. */
export function roomFor(item: Item, campaign: Campaign, lines: Lines): number {
  const others = withQuantity(lines, item.key, 0);
  if (others.length >= maxLines) return 0;
  const otherUnits = others.reduce((units, { quantity }) => units + quantity, 0);
  const underLimit = (campaign.perUserLimit ?? Number.POSITIVE_INFINITY) - otherUnits;
  const inStock = item.available + item.held;
  return Math.max(0, Math.min(underLimit, item.perUserLimit ?? maxQuantity, inStock, maxQuantity));
}

/** At present prices, in the campaign's own order. */
export function priceLines(items: readonly Item[], lines: Lines): PricedLine[] {
  return items
    .map(({ key, name, price }) => ({
      item: key,
      name,
      unitPrice: price,
      quantity: quantityOf(lines, key),
    }))
    .filter(({ quantity }) => quantity > 0);
}

export function totalOf(lines: readonly PricedLine[]): number {
  return lines.reduce((sum, { unitPrice, quantity }) => sum + unitPrice * quantity, 0);
}

/** As on the server, `sold_out` outranks `all_held`. */
export function findShortLine(items: readonly Item[], lines: Lines): ShortLine | undefined {
  const short = items.flatMap((item) => {
    const code = shortageOf(item, quantityOf(lines, item.key));
    return code
      ? [{ code, item, left: item.available || (code === "sold_out" ? item.held : 0) }]
      : [];
  });
  return short.find(({ code }) => code === "sold_out") ?? short[0];
}
