import type { Round } from "./selling-terms.ts";

/** The round that is on, or else the next. */
export function roundAt(rounds: readonly Round[], now: number): Round | undefined {
  return rounds.find(({ closesAt }) => now < closesAt);
}

/** Of one item, over all the rounds that have opened by then. What a round leaves is thus carried over. */
export function releasedBy(rounds: readonly Round[], item: string, at: number): number {
  let units = 0;
  for (const { opensAt, release } of rounds)
    if (opensAt <= at && Object.hasOwn(release, item)) units += release[item] as number;
  return units;
}

interface RoundStock {
  readonly available: number;
  readonly held: number;
  /** How many units were taken in rounds, and have not come back. */
  readonly inRounds?: number | undefined;
}

/** What is on sale of an item, and what could come back, once so many units have been released. */
export function withinRelease(
  { available, held, inRounds = 0 }: RoundStock,
  released: number,
): { available: number; held: number } {
  return {
    available: Math.min(available, Math.max(released - inRounds, 0)),
    held: Math.min(held, inRounds),
  };
}

export function stockOnSale(
  rounds: readonly Round[],
  item: RoundStock & { readonly key: string },
  at: number,
): { available: number; held: number } {
  return rounds.length === 0 ? item : withinRelease(item, releasedBy(rounds, item.key, at));
}

/** How many units shoppers are told are left. Between rounds, that is the stock of the next. */
export function shownAvailable(
  rounds: readonly Round[],
  item: RoundStock & { readonly key: string },
  now: number,
): number {
  return stockOnSale(rounds, item, Math.max(now, roundAt(rounds, now)?.opensAt ?? now)).available;
}
