import type { Campaign, Instant } from "../../core/campaign.ts";
import type { RateRule } from "../../core/fairness.ts";
import { type Refusal, refuse } from "../../core/refusal.ts";
import { type RequestSource, valueOfSubject } from "./visitor.ts";
import type { WaitingRoomStore, Window } from "./waiting-room-store.ts";

/** Counts a request under the campaign's rules for this action. One that a rule refuses counts under none. */
export async function refuseOverRate(
  memory: WaitingRoomStore,
  { id, rateRules }: Campaign,
  action: RateRule["action"],
  sender: RequestSource,
  now: Instant,
): Promise<Refusal | undefined> {
  const windows = new Map<string, Window>();
  for (const { subject, count, seconds } of rateRules.filter((rule) => rule.action === action)) {
    // Without a device id the address is counted instead, so that omitting it does not avoid the rule.
    const value = valueOfSubject(subject, sender) ?? ` ${sender.address}`;
    const name = `${action}:${count}/${seconds}:${subject}:${value}`;
    windows.set(name, { name, count, ms: seconds * 1000 });
  }
  const waitMs = windows.size === 0 ? 0 : await memory.count(id, [...windows.values()], now);
  return waitMs === 0 ? undefined : refuseForNow(waitMs);
}

export function refuseForNow(waitMs: number): Refusal {
  const retryAfterSeconds = Math.ceil(waitMs / 1000);
  return {
    ...refuse("rate_limited", `Too many requests. Try again in ${retryAfterSeconds} s.`),
    retryAfterSeconds,
  };
}

/**
 * Stops a flood from one address. Whole districts share a mobile network's address, so the window
 * is short enough for a client to wait out.
 */
export function crowdWindow(address: string): Window {
  return { name: `address:${address}`, count: 100, ms: 1000 };
}
