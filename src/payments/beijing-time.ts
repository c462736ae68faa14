import type { Instant } from "../core/campaign.ts";

const offsetMs = 8 * 3_600_000;

/** Such as `2026-01-02T15:04:05`, whatever the zone of this machine. */
export function beijingTime(instant: Instant): string {
  return new Date(instant + offsetMs).toISOString().slice(0, 19);
}
