import { copyOfItem, type Item, type NewItem } from "../../core/item.ts";
import { madeUpAddress } from "../../ops/rehearsal/crowd/shoppers.ts";
import {
  confirmOwn,
  eachAlone,
  type Script,
  type Stage,
  takePart,
} from "../../ops/rehearsal/crowd/stage.ts";
import type { KindRehearsal } from "../../ops/whole-kind.ts";
import { listItems } from "../../store/items.ts";
import { prizeOf } from "./rules/prize.ts";
import { drawTermsOf } from "./rules/terms.ts";
import type { DrawTypes } from "./types.ts";

interface Draw {
  readonly prize: string | null;
  readonly orderNo: string | null;
}

/** Everybody draws once. Those who win goods give an address. */
function drawing(stage: Stage): Script {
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

export const drawRehearsal: KindRehearsal<DrawTypes> = {
  script: drawing,
  async copy({ engine }, original) {
    const items = await engine.store.read((session) => listItems(session, original.id));
    const { chancesPerDay, chancesTotal } = drawTermsOf(original);
    const needsGrants = chancesPerDay === 0 || chancesTotal === 0;
    return {
      rules: needsGrants ? { chancesPerDay: null, chancesTotal: 1 } : undefined,
      items: items.map(withoutCodes),
      changes: [
        needsGrants && "Everybody has one chance, in place of granted ones.",
        items.some((item) => prizeOf(item).delivery === "code") &&
          "Prizes that are codes are won without a code.",
      ],
    };
  },
};

/** A prize delivered by webhook needs nothing in store, and a rehearsal sends no webhook. */
function withoutCodes(item: Item): NewItem<DrawTypes> {
  const { oddsPpm, delivery, daily } = prizeOf(item);
  const details = { oddsPpm, daily, delivery: delivery === "code" ? "webhook" : delivery };
  return { ...copyOfItem(item), details };
}
