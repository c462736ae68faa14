// The shop imports this, so it imports nothing.

interface Odds {
  readonly item: string;
  readonly oddsPpm: number;
}

/** A prize that no roll can reach keeps no draw going, unless the odds promise nothing at all. */
export function winnablePrizes<Prize extends Odds>(terms: {
  readonly prizes: readonly Prize[];
  readonly consolation: string | null;
}): Prize[] {
  const hasOdds = terms.prizes.some(({ oddsPpm }) => oddsPpm > 0);
  return terms.prizes.filter(
    ({ item, oddsPpm }) => !hasOdds || item === terms.consolation || oddsPpm > 0,
  );
}
