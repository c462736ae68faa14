import type { Instant } from "./campaign.ts";
import type { Order } from "./order.ts";

const longHoldMs = 30 * 60_000;
const longestWarningMs = 3_600_000;

/** How long the end of a hold waits for providers to say what became of its open payments. */
export const graceMs = 15_000;

/** A long hold falls due early, with a sixth of its time left, so that a reminder can be sent. */
export function holdFor(now: Instant, seconds: number): Pick<Order, "holdUntil" | "dueAt"> {
  const lengthMs = Math.round(seconds * 1000);
  const warningMs = lengthMs < longHoldMs ? 0 : Math.min(lengthMs / 6, longestWarningMs);
  return { holdUntil: now + lengthMs, dueAt: now + lengthMs - Math.round(warningMs) };
}

export const noHold = { holdUntil: null, dueAt: null } as const;

export function isHoldOver({ holdUntil }: Order, now: Instant): boolean {
  return holdUntil === null || holdUntil <= now;
}
