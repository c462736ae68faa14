import type { Hashing } from "../../../core/hashing.ts";

export const million = 1_000_000;

/** What publishing fixes for good. */
export interface FrozenTerms {
  readonly campaignId: string;
  /** In the order in which they share out the rolls, from 0 up. */
  readonly prizes: readonly { readonly item: string; readonly oddsPpm: number }[];
  readonly consolation: string | null;
  readonly maxWinsPerUser: number | null;
}

export function commitmentTo(hashing: Hashing, seed: string, terms: FrozenTerms): string {
  const { campaignId, prizes, consolation, maxWinsPerUser } = terms;
  const odds = prizes.map(({ item, oddsPpm }) => [item, oddsPpm]);
  return hashing.sha256(
    JSON.stringify(["rushgate-draw-1", campaignId, seed, odds, consolation, maxWinsPerUser]),
  );
}

/** The 32-bit values from here up would make the lowest rolls slightly likelier. */
const firstBiasedValue = 2 ** 32 - (2 ** 32 % million);

/** From 0 to 999,999. `number` counts the person's draws from 1. */
export function rollOf(hashing: Hashing, seed: string, userId: string, number: number): number {
  for (let attempt = 0; ; attempt++) {
    const digest = hashing.hmacSha256(seed, `${number}:${attempt}:${userId}`);
    const value = Number.parseInt(digest.slice(0, 8), 16);
    if (value < firstBiasedValue) return value % million;
  }
}

/** The prize whose share the roll falls in, whether or not any is left. */
export function prizeAt(prizes: FrozenTerms["prizes"], roll: number): string | null {
  let end = 0;
  for (const { item, oddsPpm } of prizes) {
    end += oddsPpm;
    if (roll < end) return item;
  }
  return null;
}

export const downgrades = ["prize_gone", "cap_reached"] as const;
export type Downgrade = (typeof downgrades)[number];

export interface DrawResult {
  readonly number: number;
  readonly roll: number;
  /** What the roll fell on. */
  readonly rolled: string | null;
  /** What was given. */
  readonly prize: string | null;
  readonly downgrade: Downgrade | null;
}

/** The consolation prize is for those at the cap, so it neither counts towards it nor is stopped by it. */
export function countsAsWin({ consolation }: FrozenTerms, prize: string | null): boolean {
  return prize !== null && prize !== consolation;
}

export function isCapped(terms: FrozenTerms, rolled: string | null, wins: number): boolean {
  return countsAsWin(terms, rolled) && wins >= (terms.maxWinsPerUser ?? Infinity);
}
