import { randomUUID } from "node:crypto";
import type { Store } from "./store.ts";

/** Commits a real write, which a full disk or a read-only replica refuses. Each has its own row, so none waits for another. */
export function probeCommit(store: Store): Promise<void> {
  const id = randomUUID();
  return store.transaction(async (session) => {
    await session.insert("probes", [{ id }]);
    await session.db.deleteFrom("probes").where("id", "=", id).execute();
  });
}
