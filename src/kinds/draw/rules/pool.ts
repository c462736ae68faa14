import type { Campaign, Instant } from "../../../core/campaign.ts";
import type { Item } from "../../../core/item.ts";
import { countOn, localDay } from "../../../core/local-day.ts";
import { prizeOf } from "./prize.ts";
import { publicationOf } from "./terms.ts";

/** Which of its days a draw is on. Daily releases are worked out from these, so they need no timer. */
export interface Days {
  readonly first: number;
  readonly today: number;
}

export function daysOf(campaign: Campaign, now: Instant): Days {
  const start = Math.max(campaign.opensAt ?? 0, publicationOf(campaign)?.at ?? now);
  return { first: localDay(start, campaign.timeZone), today: localDay(now, campaign.timeZone) };
}

/** How many of a prize can be won now. */
export function inPool(item: Item, { first, today }: Days): number {
  const { daily, wonToday, drawn } = prizeOf(item);
  if (!daily) return item.available;
  const released = daily.carryOver
    ? daily.perDay * (today - first + 1) - drawn
    : daily.perDay - countOn(today, wonToday);
  return Math.max(Math.min(released, item.available), 0);
}
