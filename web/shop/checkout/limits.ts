import type { Campaign, Item } from "rushgate/client";
import { sum } from "../../../src/core/pricing/arithmetic.ts";
import type { Line } from "./selection.ts";

type Limits = Pick<Campaign, "items" | "products" | "perUserLimit">;

/** How many more of an item the limits allow beside these lines. */
export function roomUnderLimits(campaign: Limits, item: Item, lines: readonly Line[]): number {
  const { items, products, perUserLimit } = campaign;
  const room = (limit: number | null | undefined, counts: (key: string) => boolean): number =>
    (limit ?? Number.POSITIVE_INFINITY) -
    sum(lines.filter((line) => counts(line.item)).map(({ quantity }) => quantity));
  const product = item.product ? products.find(({ key }) => key === item.product) : undefined;
  return Math.min(
    room(perUserLimit, () => true),
    room(item.perUserLimit, (key) => key === item.key),
    room(product?.perUserLimit, (key) =>
      items.some((one) => one.key === key && one.product === item.product),
    ),
  );
}

/** The line's item, unless it or the line's price type is no longer offered. */
export function itemOf(items: readonly Item[], { item, priceType }: Line): Item | undefined {
  const found = items.find(({ key }) => key === item);
  const hasType =
    priceType === undefined || found?.priceTypes?.some(({ key }) => key === priceType);
  return hasType ? found : undefined;
}

/** What the limits leave of a choice. What was chosen first is kept. */
export function withinLimits(campaign: Limits, lines: readonly Line[]): Line[] {
  const kept: Line[] = [];
  for (const line of lines) {
    const item = itemOf(campaign.items, line);
    const quantity = item ? Math.min(line.quantity, roomUnderLimits(campaign, item, kept)) : 0;
    if (quantity > 0) kept.push({ ...line, quantity });
  }
  return kept;
}
