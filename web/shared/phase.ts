import type { CampaignSummary } from "rushgate/client";

export type Phase = "draft" | "upcoming" | "open" | "paused" | "ended";

/** What a campaign's status and hours come to at a moment on the server's clock. */
export function phaseOf(
  campaign: Pick<CampaignSummary, "status" | "opensAt" | "closesAt">,
  now: number,
): Phase {
  const { status, opensAt, closesAt } = campaign;
  if (status === "draft") return "draft";
  if (status === "closed" || (closesAt !== null && now >= Date.parse(closesAt))) return "ended";
  if (status === "paused") return "paused";
  return opensAt !== null && now < Date.parse(opensAt) ? "upcoming" : "open";
}

/** One of a campaign's hours, unless closing it early has called that off. */
export function unlessCalledOff(
  { status }: Pick<CampaignSummary, "status">,
  time: string | null,
  now: number,
): string | null {
  return status === "closed" && time !== null && Date.parse(time) > now ? null : time;
}
