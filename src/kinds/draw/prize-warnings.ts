import { emptyItems } from "../../http/publishing/stock-warnings.ts";
import type { Publication, Warning } from "../../http/publishing/warnings.ts";
import { prizeOf } from "./rules/prize.ts";

export function prizeWarnings({ items }: Publication): Warning[] {
  return items.flatMap((item) =>
    prizeOf(item).delivery === "code"
      ? emptyItems([item], "no_codes", "codes")
      : emptyItems([item], "no_stock", "stock"),
  );
}
