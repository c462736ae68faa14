import type { Item } from "../../../core/item.ts";
import { type Refusal, refuse, refuseItem } from "../../../core/refusal.ts";
import { refuseShortStock } from "../../../core/stock.ts";
import type { BoardState } from "../types.ts";
import { appearanceOf, endOf, taskOf } from "./task.ts";

export const noSuchTask = refuse("not_found", "The board has no task with this key.");

/** By the clock, not by the task's phase, which trails it. */
export function refuseUnlessOffered(
  { campaign, now }: BoardState,
  item: Item,
): Refusal | undefined {
  const task = taskOf(item);
  if (now < appearanceOf(campaign, task))
    return (
      refuseWithdrawn(item) ?? {
        ...refuse("not_open", "The task has not appeared yet."),
        item: item.key,
      }
    );
  const isOver = now >= endOf(campaign, task);
  return (
    refuseWithdrawn(item) ??
    (isOver
      ? { ...refuse("closed", "The time for this task is over."), item: item.key }
      : undefined)
  );
}

export function refuseFull(item: Item): Refusal | undefined {
  return refuseShortStock([{ item: item.key, quantity: 1 }], () => item);
}

export function refuseWithdrawn(item: Item): Refusal | undefined {
  return taskOf(item).phase === "withdrawn" ? refuseItem("sold_out", item.key) : undefined;
}
