import { emptyItems } from "../../http/publishing/stock-warnings.ts";
import type { Publication, Warning } from "../../http/publishing/warnings.ts";

export function tierWarnings({ items }: Publication): Warning[] {
  return emptyItems(items, "no_seats", "seats or standing places on sale");
}
