import type { Campaign, Instant } from "../../../core/campaign.ts";
import { CounterSet } from "../../../core/counters.ts";
import { countOn, countOneMore, type DailyCount, localDay } from "../../../core/local-day.ts";
import { drawTermsOf } from "./terms.ts";

/** One person's running totals in a draw. */
export interface Entrant {
  readonly draws: number;
  readonly wins: number;
  /** Granted chances that are neither spent nor revoked. */
  readonly granted: number;
  /** Draws made on the chances that everybody gets, in all and lately. */
  readonly freeDraws: number;
  readonly freeToday?: DailyCount;
}

export const entrants = new CounterSet<Entrant>("entrant:", {
  draws: 0,
  wins: 0,
  granted: 0,
  freeDraws: 0,
});

/** Null: the draw sets no limit. */
export function chancesLeft(campaign: Campaign, entrant: Entrant, now: Instant): number | null {
  const left = freeChances(campaign, entrant, now) + entrant.granted;
  return Number.isFinite(left) ? left : null;
}

/** Free chances go first, since a day's are lost at midnight and granted ones keep. */
export function spendChance(campaign: Campaign, entrant: Entrant, now: Instant): Entrant {
  const draws = entrant.draws + 1;
  if (freeChances(campaign, entrant, now) === 0)
    return { ...entrant, draws, granted: entrant.granted - 1 };
  const freeToday = countOneMore(localDay(now, campaign.timeZone), entrant.freeToday);
  return { ...entrant, draws, freeDraws: entrant.freeDraws + 1, freeToday };
}

function freeChances(campaign: Campaign, entrant: Entrant, now: Instant): number {
  const { chancesPerDay, chancesTotal } = drawTermsOf(campaign);
  const usedToday = countOn(localDay(now, campaign.timeZone), entrant.freeToday);
  const left = Math.min(
    (chancesPerDay ?? Infinity) - usedToday,
    (chancesTotal ?? Infinity) - entrant.freeDraws,
  );
  return Math.max(left, 0);
}
