import type { Order } from "rushgate/client";
import { isSameLine } from "../../../src/core/stock.ts";

type Line = Pick<Order["lines"][number], "item" | "priceType">;

export function withPriceType(name: string, priceTypeName: string | undefined): string {
  return priceTypeName ? `${name} · ${priceTypeName}` : name;
}

/** For an order's line, or a ticket or a refund's line that belongs to one. */
export function lineName(lines: Order["lines"], like: Line): string {
  const line = lines.find((each) => isSameLine(each, like));
  return withPriceType(line?.name ?? like.item, line?.priceTypeName);
}
