import type { CampaignSummary } from "rushgate/client";

export type Phase = "draft" | "upcoming" | "open" | "paused" | "ended";

type Schedule = Pick<CampaignSummary, "status" | "opensAt" | "closesAt"> &
  Partial<Pick<CampaignSummary, "rounds">>;

/** With rounds: the one that is on, or else the next, or else the last. */
export function hoursOf(campaign: Schedule, now: number): Pick<Schedule, "opensAt" | "closesAt"> {
  const { rounds = [], closesAt } = campaign;
  const round = rounds.find((one) => now < Date.parse(one.closesAt)) ?? rounds[rounds.length - 1];
  if (!round) return campaign;
  const isCutShort = closesAt !== null && Date.parse(closesAt) < Date.parse(round.closesAt);
  return { opensAt: round.opensAt, closesAt: isCutShort ? closesAt : round.closesAt };
}

/** What a campaign's status and hours come to at a moment on the server's clock. */
export function phaseOf(campaign: Schedule, now: number): Phase {
  const { status } = campaign;
  const { opensAt, closesAt } = hoursOf(campaign, now);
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
