import { isBeforeDraw } from "../../../core/campaign.ts";
import type { Change } from "../../../core/change.ts";
import type { Item } from "../../../core/item.ts";
import { stockOnSale } from "../../../core/rounds.ts";
import type { State } from "../../../core/rule.ts";
import { type EntryHead, isListOver, quantityOf } from "./entry.ts";

export function countWaiting(
  { items }: State,
  { item: key, shape }: Pick<EntryHead, "item" | "shape">,
  step: 1 | -1,
): Change {
  const { [shape]: before = 0, ...others } = items.get(key).waiting ?? {};
  const counts = before + step > 0 ? { ...others, [shape]: before + step } : others;
  const waiting = Object.keys(counts).length > 0 ? counts : undefined;
  return { type: "editItem", key, terms: step > 0 ? { waiting, unfit: undefined } : { waiting } };
}

export function freeUnitsOf({ campaign, now }: State, item: Item): number {
  return stockOnSale(campaign.rounds, item, now).available;
}

/** Those that wait for no more units than are free. Seats may still not be together. */
export function shapesWithin(state: State, item: Item): number[] {
  const free = freeUnitsOf(state, item);
  return Object.keys(item.waiting ?? {})
    .map(Number)
    .filter((shape) => quantityOf(shape) <= free);
}

/** Whether it has free units that are to be offered now. */
export function isOwed(state: State, item: Item): boolean {
  return state.campaign.status === "published" && isKeptForList(state, item);
}

/** Whether it has free units that have yet to be offered to those who wait, as in a pause. */
export function isKeptForList(state: State, item: Item): boolean {
  const { campaign, goods, now } = state;
  return (
    item.waiting !== undefined &&
    !isBeforeDraw(campaign) &&
    !isListOver(campaign, goods, now) &&
    freeUnitsOf(state, item) > (item.unfit ?? 0) &&
    shapesWithin(state, item).length > 0
  );
}
