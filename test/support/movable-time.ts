import { startStack } from "./stack.ts";

/** A stack whose database clock a test can put forward, so that nobody waits for a hold to end. */
export async function startStackWithMovableTime(
  overrides = {},
  wrapDialect = (dialect) => dialect,
) {
  let aheadMs = 0;
  const stack = await startStack(overrides, (dialect) => ({
    ...wrapDialect(dialect),
    now: async (connection) => (await dialect.now(connection)) + aheadMs,
  }));

  return {
    ...stack,

    /** The database's time that many seconds from now, as the API takes it. */
    inSeconds: (seconds) => new Date(Date.now() + aheadMs + seconds * 1000).toISOString(),

    async advance({ seconds }) {
      aheadMs += seconds * 1000;
      // Nodes would notice within a second. Until then, their commands would look overdue.
      await Promise.all(stack.nodes.map(({ engine }) => engine.clock.synchronise()));
    },

    /** An expiry can be read a moment before the gate hears of it. Any command ends that lag. */
    async levelGate(campaignId) {
      await stack.api.admin("PATCH", `/campaigns/${campaignId}`, {});
    },
  };
}
