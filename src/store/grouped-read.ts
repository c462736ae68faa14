import { oncePer } from "../core/once-per.ts";
import { grouped } from "../runtime/groups.ts";
import type { Session } from "./session.ts";
import type { Store } from "./store.ts";

const keysPerQuery = 200;

/** Makes a read by key that shares one query with the others of its turn. None joins a query that has begun. */
export function groupedRead<Row>(
  find: (session: Session, keys: string[]) => Promise<Row[]>,
  keyOf: (row: Row) => string,
  way: "read" | "sideRead" = "sideRead",
): (store: Store, key: string) => Promise<Row | undefined> {
  const readerOf = oncePer((store: Store) =>
    grouped(keysPerQuery, async (keys: string[]) => {
      const rows = await store[way]((session) => find(session, keys));
      const byKey = new Map(rows.map((row) => [keyOf(row), row]));
      return keys.map((key) => byKey.get(key));
    }),
  );
  return (store, key) => readerOf(store)(key);
}
