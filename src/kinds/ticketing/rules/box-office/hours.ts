import { type Campaign, type Instant, refuseUnlessOpen } from "../../../../core/campaign.ts";
import { type Refusal, refuse } from "../../../../core/refusal.ts";
import { refuseBeforeDraw } from "../../../../selling/rules/sell.ts";
import type { TicketingTypes } from "../../types.ts";

/** A performance has no stated end, and a festival's gates stay open all day. */
const latecomersMs = 12 * 3_600_000;

export function boxOfficeClosesAt({ rules, closesAt, status }: Campaign<TicketingTypes>): Instant {
  const onlineUntil = status === "closed" ? 0 : (closesAt ?? Infinity);
  if (typeof rules.startsAt !== "string") return onlineUntil;
  return Math.max(Date.parse(rules.startsAt) + latecomersMs, onlineUntil);
}

/** The box office opens and pauses with online sales, and outlasts them. */
export function refuseUnlessSelling(campaign: Campaign, now: Instant): Refusal | undefined {
  if (campaign.status === "draft") return refuse("not_open", "Publish the performance first.");
  if (campaign.cancelledAt !== null) return refuse("closed", "The performance was cancelled.");
  if (now >= boxOfficeClosesAt(campaign)) return refuse("closed", "The performance is over.");
  if (campaign.status === "paused") return refuse("paused");
  const online = refuseUnlessOpen(campaign, now);
  return online?.code === "not_open" ? online : refuseBeforeDraw(campaign);
}
