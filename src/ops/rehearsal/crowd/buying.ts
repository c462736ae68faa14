import { madeUpAddress } from "./shoppers.ts";
import { confirm, eachAlone, type Script, type Stage, takePart, type WonOrder } from "./stage.ts";

/** A sale or a performance: everybody orders one unit, which of a seated tier is its best seat. */
export function buying(stage: Stage): Script {
  const { rules, layoutId } = stage.copy;
  return {
    reads: layoutId === null ? [] : ["/seats/availability"],
    next: eachAlone(stage, async (shopper) => {
      const order = await takePart<WonOrder>(stage, shopper, "/orders", {
        lines: [{ item: shopper.item.key, quantity: 1 }],
        address: rules.requiresAddress ? madeUpAddress : undefined,
        holders: rules.namedTickets
          ? [{ name: "Rehearsal", document: `REHEARSAL${shopper.number}` }]
          : undefined,
      });
      if (order) await confirm(stage, order);
    }),
  };
}
