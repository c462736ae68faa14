// The shop imports this, so it imports nothing.

interface Odds {
  readonly item: string;
  readonly oddsPpm: number;
}

/** Leaves out prizes with zero odds, except the consolation prize. If all odds are zero, it keeps all. */
export function winnablePrizes<Prize extends Odds>(terms: {
  readonly prizes: readonly Prize[];
  readonly consolation: string | null;
}): Prize[] {
  const hasOdds = terms.prizes.some(({ oddsPpm }) => oddsPpm > 0);
  return terms.prizes.filter(
    ({ item, oddsPpm }) => !hasOdds || item === terms.consolation || oddsPpm > 0,
  );
}
