import { randomUUID } from "node:crypto";
import type { Session } from "./session.ts";
import type { Store } from "./store.ts";
import type { Tables } from "./tables.ts";

/** What payments, webhooks and the other kinds' requests write besides a sale's rows. */
const otherTables = [
  "payments",
  "refunds",
  "reservations",
  "tickets",
  "standings",
  "hall",
  "bids",
  "bargains",
  "helps",
  "draws",
  "outbox",
] as const satisfies (keyof Tables)[];

/**
 * Runs `trial` and undoes it, then commits a real write, which a full disk refuses. Each probe has
 * its own rows, so none waits for another.
 */
export function probeWrites(
  store: Store,
  trial: (session: Session) => Promise<void>,
): Promise<void> {
  const id = randomUUID();
  return store.transaction(async (session) => {
    await session.query("savepoint trial");
    await trial(session);
    for (const table of otherTables)
      await session.query(`insert into ${table} select * from ${table} where 1 = 0`);
    await session.query("rollback to savepoint trial");
    await session.insert("probes", [{ id }]);
    await session.db.deleteFrom("probes").where("id", "=", id).execute();
  });
}
