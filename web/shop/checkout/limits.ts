import type { Campaign } from "rushgate/client";
import type { Line } from "./selection.ts";

/** What the limits leave of a choice. What was chosen first is kept. */
export function withinLimits({ items, perUserLimit }: Campaign, lines: readonly Line[]): Line[] {
  let room = perUserLimit ?? Number.POSITIVE_INFINITY;
  return lines.flatMap((line) => {
    const item = items.find(({ key }) => key === line.item);
    const quantity = item ? Math.min(line.quantity, item.perUserLimit ?? room, room) : 0;
    room -= quantity;
    return quantity > 0 ? { item: line.item, quantity } : [];
  });
}
