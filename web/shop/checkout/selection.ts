import type { Campaign, Item, Order } from "rushgate/client";
import { isSameLine, unitsOf } from "../../../src/core/stock.ts";
import { type Shortage, shortageOf } from "../catalogue/stock.ts";
import { hasWaitlist, isBeforeDraw, maxEntryQuantity } from "../lists/stages.ts";
import { roomUnderLimits } from "./limits.ts";

export interface Line {
  readonly item: string;
  readonly quantity: number;
  readonly priceType?: string | undefined;
}

type Lines = readonly Line[];

// The API's own bounds on an order.
const maxQuantity = 10_000;
const maxLines = 100;

/** A line of an order that is yet to be placed. */
export type PricedLine = Omit<Order["lines"][number], "refunded"> & Pick<Item, "taxRatePpm">;

export interface ShortLine {
  readonly code: Shortage;
  readonly item: Item;
  /** The most that can be had now, or failing that the most that may come back. */
  readonly left: number;
}

/** At all its prices. */
export function quantityOf(lines: Lines, key: string): number {
  return lines.reduce((units, { item, quantity }) => units + (item === key ? quantity : 0), 0);
}

/** In place of the line for the same item and price type. */
export function withLine(lines: Lines, line: Line): Line[] {
  const others = lines.filter((other) => !isSameLine(other, line));
  return line.quantity > 0 ? [...others, line] : others;
}

/** With no more than so many of an item. What was chosen first is kept. */
export function cutTo(lines: Lines, item: string, most: number): Line[] {
  return lines.flatMap((line, at) => {
    if (line.item !== item) return line;
    const quantity = Math.min(line.quantity, most - quantityOf(lines.slice(0, at), item));
    return quantity > 0 ? { ...line, quantity } : [];
  });
}

/** The most of an item at one price that fits beside the other lines. Held units count, as they may come back. */
export function roomFor(item: Item, campaign: Campaign, lines: Lines, priceType?: string): number {
  // A ballot's entry has one line, so this one would replace the others.
  const isEntry = isBeforeDraw(campaign);
  const others = isEntry ? [] : withLine(lines, { item: item.key, priceType, quantity: 0 });
  if (others.length >= maxLines) return 0;
  const inStock = item.available + item.held - quantityOf(others, item.key);
  const most = hasWaitlist(campaign) ? Math.max(inStock, maxEntryQuantity) : inStock;
  const bound = isEntry ? maxEntryQuantity : maxQuantity;
  return Math.max(0, Math.min(roomUnderLimits(campaign, item, others), most, bound));
}

export function cheapestOf(items: readonly Item[]): Item | undefined {
  return [...items].sort((first, second) => first.price - second.price)[0];
}

/** At present prices, in the campaign's own order. */
export function priceLines(items: readonly Item[], lines: Lines): PricedLine[] {
  return items.flatMap(({ key: item, name, price, priceTypes = [], taxRatePpm }) =>
    [undefined, ...priceTypes].flatMap((type) => {
      const quantity = unitsOf(lines, { item, priceType: type?.key });
      const line = { item, name, quantity, unitPrice: type?.price ?? price, taxRatePpm };
      return quantity > 0 ? { ...line, priceType: type?.key, priceTypeName: type?.name } : [];
    }),
  );
}

export function toRequestLines(lines: Lines): Line[] {
  return lines.map(({ item, quantity, priceType }) => ({ item, quantity, priceType }));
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
