import { prizeOf } from "../domain/draw/prize.ts";
import { emptyItems } from "../publishing/stock-warnings.ts";
import type { Publication, Warning } from "../publishing/warnings.ts";

export function prizeWarnings({ items }: Publication): Warning[] {
  return items.flatMap((item) =>
    prizeOf(item).delivery === "code"
      ? emptyItems([item], "no_codes", "codes")
      : emptyItems([item], "no_stock", "stock"),
  );
}
