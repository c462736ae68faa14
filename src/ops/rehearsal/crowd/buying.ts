import type { Shopper } from "./shoppers.ts";
import { confirm, eachAlone, type Script, type Stage, takePart, type WonOrder } from "./stage.ts";

/** Everybody orders one unit. `more` is what else their order says. */
export function buying(stage: Stage, more: (shopper: Shopper) => object): Script["next"] {
  return eachAlone(stage, async (shopper) => {
    const lines = [{ item: shopper.item.key, quantity: 1 }];
    const order = await takePart<WonOrder>(stage, shopper, "/orders", { lines, ...more(shopper) });
    if (order) await confirm(stage, order);
  });
}
