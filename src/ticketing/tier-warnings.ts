import { emptyItems } from "../publishing/stock-warnings.ts";
import type { Publication, Warning } from "../publishing/warnings.ts";

export function tierWarnings({ items }: Publication): Warning[] {
  return emptyItems(items, "no_seats", "seats or standing places on sale");
}
