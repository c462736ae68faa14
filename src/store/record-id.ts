import { randomInt } from "node:crypto";
import type { Instant } from "../core/campaign.ts";
import { isOrderNumber, newOrderNumber } from "../core/order-number.ts";

/** Records are numbered as orders are: the ids sort by time, so they also serve as cursors. */
export function newRecordId(now: Instant): string {
  return newOrderNumber(now, randomInt);
}

export function isRecordId(text: string): boolean {
  return isOrderNumber(text);
}

export function firstRecordIdAt(instant: Instant): string {
  return newOrderNumber(instant, () => 0);
}
