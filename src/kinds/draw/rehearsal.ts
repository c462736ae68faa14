import { madeUpAddress } from "../../ops/rehearsal/crowd/shoppers.ts";
import {
  confirmOwn,
  eachAlone,
  type Script,
  type Stage,
  takePart,
} from "../../ops/rehearsal/crowd/stage.ts";

interface Draw {
  readonly prize: string | null;
  readonly orderNo: string | null;
}

/** Everybody draws once. Those who win goods give an address. */
export function drawing(stage: Stage): Script {
  const { copy, tally } = stage;
  const goods = new Set<string | null>(
    copy.items.filter(({ delivery }) => delivery === "goods").map(({ key }) => key),
  );
  return {
    reads: ["/odds", "/winners", "/chances"],
    next: eachAlone(stage, async (shopper) => {
      const draw = await takePart<Draw>(stage, shopper, "/draws", {});
      if (!draw?.orderNo) return;
      if (goods.has(draw.prize))
        return confirmOwn(stage, shopper.token, `${draw.orderNo}/claim`, {
          address: madeUpAddress,
        });
      tally.noteTaken();
      tally.noteSold();
    }),
  };
}
