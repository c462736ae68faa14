export function shuffled<Entry>(entries: readonly Entry[]): Entry[] {
  return entries
    .map((entry) => ({ entry, rank: Math.random() }))
    .sort((first, second) => first.rank - second.rank)
    .map(({ entry }) => entry);
}
