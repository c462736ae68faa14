import { randomUUID } from "node:crypto";
import type { KindStore } from "./kind-table.ts";
import type { Session } from "./session.ts";
import type { Tables } from "./tables.ts";

/** What payments and webhooks write besides an order's rows. */
const otherTables: (keyof Tables)[] = [
  "payments",
  "refunds",
  "reservations",
  "standings",
  "outbox",
];

/**
 * Runs `trial` and undoes it, then commits a real write, which a full disk refuses. Each probe has
 * its own rows, so none waits for another.
 */
export function probeWrites(
  { store, kinds }: KindStore,
  trial: (session: Session) => Promise<void>,
): Promise<void> {
  const id = randomUUID();
  const ofKinds = kinds.all.flatMap(({ tables }) =>
    Object.values(tables).flatMap(({ name }) => name ?? []),
  );
  return store.transaction(async (session) => {
    await session.query("savepoint trial");
    await trial(session);
    for (const table of [...otherTables, ...ofKinds])
      await session.query(`insert into ${table} select * from ${table} where 1 = 0`);
    await session.query("rollback to savepoint trial");
    await session.insert("probes", [{ id }]);
    await session.db.deleteFrom("probes").where("id", "=", id).execute();
  });
}
