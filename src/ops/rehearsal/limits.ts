/** The largest crowd that can be asked for. */
export const crowdLimits = {
  shoppers: 1_000_000,
  seconds: 3600,
  patience: 3600,
  connections: 2000,
  live: 2000,
} as const;

/** What a rehearsal warns beyond. */
export const targets = { finalShare: 0.999, p99Ms: 500 } as const;
