import type { Item } from "../../core/item.ts";
import type { Publication, Warning } from "./warnings.ts";

export function itemsMissing({ items }: Publication): Warning[] {
  return items.length === 0 ? [{ code: "no_items", detail: "The campaign has no items." }] : [];
}

export function stockWarnings({ items }: Publication): Warning[] {
  return emptyItems(items, "no_stock", "stock");
}

/** An item that has sold out is no mistake, so only the total counts. */
export function emptyItems(
  items: readonly Item[],
  code: Warning["code"],
  lacking: string,
): Warning[] {
  return items
    .filter(({ total }) => total === 0)
    .map(({ key }) => ({ code, detail: `${JSON.stringify(key)} has no ${lacking}.`, item: key }));
}
