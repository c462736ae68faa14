import { count } from "../../shared/format.ts";
import { t } from "../messages/translate.ts";
import type { ShortLine } from "./selection.ts";

/** For a button that cannot order, because there is too little of something. */
export function shortLabel({ code, item }: ShortLine): string {
  if (item.available > 0) return t("checkout.onlyLeft", { count: count(item.available) });
  if (code === "all_held") return t("checkout.waitForStock");
  return t(item.held > 0 ? "checkout.chooseFewer" : "stock.sold_out");
}
