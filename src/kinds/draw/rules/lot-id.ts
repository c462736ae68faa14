import { createHash, randomBytes } from "node:crypto";
import type { Instant } from "../../../core/campaign.ts";

// An import stores a lot before a prize names it. The id says when, and for which draw, so that
// an import in progress on another node can be told from one that died.

const importLifeMs = 600_000;
// A batch commits a little after it has read the time.
const marginMs = 60_000;

export function newLotId(campaignId: string, now: Instant): string {
  const time = Math.floor(now).toString(16).padStart(12, "0");
  return time + markOf(campaignId) + randomBytes(6).toString("hex");
}

export function isTooOldToAdd(lot: string, now: Instant): boolean {
  return ageOf(lot, now) > importLifeMs;
}

/** For a lot that no prize names yet. */
export function mayJoinOtherDraw(lot: string, campaignId: string, now: Instant): boolean {
  return ageOf(lot, now) <= importLifeMs + marginMs && lot.slice(12, 20) !== markOf(campaignId);
}

/** Older versions made random ids, whose times can be far in the future. */
function ageOf(lot: string, now: Instant): number {
  return Math.abs(now - Number.parseInt(lot.slice(0, 12), 16));
}

function markOf(campaignId: string): string {
  return createHash("sha256").update(campaignId).digest("hex").slice(0, 8);
}
