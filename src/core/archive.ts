import type { Campaign, Instant } from "./campaign.ts";

/** The archive must never hide a campaign that can still take orders. */
export function canBeArchived(
  { status, closesAt }: Pick<Campaign, "status" | "closesAt">,
  now: Instant,
): boolean {
  return status === "draft" || status === "closed" || (closesAt !== null && closesAt <= now);
}
