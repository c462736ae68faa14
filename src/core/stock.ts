import { type Refusal, refuseField, refuseItem } from "./refusal.ts";

export type StockState = "available" | "held" | "sold";

export type StockLevels = Readonly<Record<StockState, number>>;

export interface StockCounts extends StockLevels {
  readonly total: number;
}

export const noStock: StockCounts = { total: 0, available: 0, held: 0, sold: 0 };

/** A number of units of one item. */
export interface Line {
  readonly item: string;
  readonly quantity: number;
  /** Which seats those are, by id. */
  readonly seats?: readonly string[] | undefined;
  /** The key of one of the item's price types. */
  readonly priceType?: string | undefined;
}

/** What moving units does to each count. `null` is outside the campaign, so it changes the total. */
export function transfer(
  quantity: number,
  from: StockState | null,
  to: StockState | null,
): StockLevels {
  const change = { available: 0, held: 0, sold: 0 };
  if (from) change[from] -= quantity;
  if (to) change[to] += quantity;
  return change;
}

export function addToStock(counts: StockCounts, change: StockLevels): StockCounts {
  return {
    total: counts.total + change.available + change.held + change.sold,
    available: counts.available + change.available,
    held: counts.held + change.held,
    sold: counts.sold + change.sold,
  };
}

/** Ten lines of one must meet the same limits as one line of ten. */
export function mergeLines(lines: readonly Line[]): readonly Line[] {
  if (lines.length === 1) return lines;
  const quantities = new Map<string, number>();
  for (const { item, quantity } of lines) {
    quantities.set(item, (quantities.get(item) ?? 0) + quantity);
  }
  return Array.from(quantities, ([item, quantity]) => ({ item, quantity }));
}

export function isSameLine(first: Omit<Line, "quantity">, second: Omit<Line, "quantity">): boolean {
  return first.item === second.item && first.priceType === second.priceType;
}

/** One line for each item and price type, as an order has them. */
export function mergeByPrice(lines: readonly Line[]): readonly Line[] {
  if (lines.length === 1) return lines;
  return lines
    .filter((line, index) => lines.findIndex((other) => isSameLine(line, other)) === index)
    .map(({ item, priceType }) => ({
      item,
      quantity: unitsOf(lines, { item, priceType }),
      ...(priceType !== undefined && { priceType }),
    }));
}

export function unitsOf(lines: readonly Line[], like: Omit<Line, "quantity">): number {
  return lines.reduce((units, line) => units + (isSameLine(line, like) ? line.quantity : 0), 0);
}

/** `sold_out` outranks `all_held`, since waiting cannot help if any line is sold out. */
export function refuseShortStock(
  lines: readonly Line[],
  stockOf: (item: string) => Pick<StockLevels, "available" | "held">,
): Refusal | undefined {
  let heldByOthers: Refusal | undefined;
  for (const { item, quantity } of lines) {
    const { available, held } = stockOf(item);
    if (quantity > available + held) return refuseItem("sold_out", item);
    if (quantity > available) heldByOthers ??= refuseItem("all_held", item);
  }
  return heldByOthers;
}

export const maxNamedUnits = 100;

/** For the kinds whose units are all alike. */
export function refuseNamedUnits(lines: readonly Line[]): Refusal | undefined {
  return lines.some(({ seats }) => seats)
    ? refuseField("lines", "cannot name seats: this campaign has none")
    : undefined;
}

/** Part of stored digests, so it must never change. */
export function spellLine({ item, quantity, priceType }: Line): string {
  return priceType === undefined ? `${quantity} ${item}` : `${quantity} ${item}\0${priceType}`;
}
