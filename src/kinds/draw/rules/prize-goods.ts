import { countedGoods, type Goods } from "../../../core/goods.ts";
import { localDay } from "../../../core/local-day.ts";
import type { DrawTypes } from "../types.ts";
import { awardOf, prizeOf, savePrize } from "./prize.ts";

/** A drawn prize that returns to the stock also returns to the pool that it was released into. */
export const prizeGoods: Goods<DrawTypes> = {
  ...countedGoods,
  follow({ items, campaign }, order, { lines }, _from, to) {
    if (to !== "available" || awardOf(order)?.isGift) return { order, changes: [] };
    const item = items.get(lines[0]?.item ?? "");
    const { drawn, wonToday } = prizeOf(item);
    const isOfThatDay = wonToday?.day === localDay(order.createdAt, campaign.timeZone);
    const counts = {
      drawn: drawn - 1,
      ...(isOfThatDay && { wonToday: { ...wonToday, count: wonToday.count - 1 } }),
    };
    return { order, changes: [savePrize(item, counts)] };
  },
};
