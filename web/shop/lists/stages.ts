import type { Campaign, Entry } from "rushgate/client";
import { now } from "../app/clock.ts";
import { whyShut } from "../catalogue/shut.ts";

export type List = Entry["list"];

type Lists = Pick<Campaign, "ballot" | "waitlist">;

/** The API's own bound on an entry. */
export const maxEntryQuantity = 100;

/** Until its ballot is drawn, a campaign takes no orders. */
export function isBeforeDraw({ ballot }: Lists): boolean {
  return ballot?.drawnAt === null;
}

export function isBallotOpen({ ballot }: Lists): boolean {
  return !!ballot && now.value < Date.parse(ballot.entriesCloseAt);
}

/** Whether what is gone can still be chosen. */
export function hasWaitlist(campaign: Lists): boolean {
  return campaign.waitlist !== null && !isBeforeDraw(campaign);
}

/** Offers end when a performance starts. */
export function isWaitlistOpen(campaign: Campaign): boolean {
  const { startsAt } = campaign.rules;
  return (
    hasWaitlist(campaign) && !whyShut(campaign) && (!startsAt || now.value < Date.parse(startsAt))
  );
}

/** The openings that are still to come. Without rounds, the only one is round 0. */
export function comingOpenings(campaign: Campaign): { round: number; opensAt: string }[] {
  const { rounds, closesAt } = campaign;
  const end = closesAt === null ? Number.POSITIVE_INFINITY : Date.parse(closesAt);
  return (rounds.length > 0 ? rounds : [campaign]).flatMap(({ opensAt }, round) =>
    opensAt && now.value < Date.parse(opensAt) && Date.parse(opensAt) < end
      ? { round, opensAt }
      : [],
  );
}
