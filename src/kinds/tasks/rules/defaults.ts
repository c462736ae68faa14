// The console imports this, so it imports nothing.
export const defaultBoardRules = {
  // Every holder sees a task's private details, so dropping tasks must not be a way to read them all.
  coolDown: { drops: 3, withinSeconds: 86_400, seconds: 6 * 3600 },
  staleSeconds: 86_400,
  bidsPerDay: 50,
};
