import { yieldToEventLoop } from "../../runtime/yield-to-event-loop.ts";
import type { Store } from "../../store/store.ts";

const keyColumns = {
  operator_sessions: "token_hash",
  sign_in_codes: "contact",
  throttles: "subject",
  known_devices: "id",
  sign_outs: "user_id",
  blocks: "id",
  operator_keys: "id",
} as const;

const rowsPerDelete = 500;

/** Deletes the records of sign-ins, the blocks and the operators' idempotency keys that have expired. */
export async function sweepExpired(store: Store, now: number): Promise<void> {
  for (const table of Object.keys(keyColumns) as (keyof typeof keyColumns)[]) {
    const column = keyColumns[table];
    for (;;) {
      const expired = await store.read(({ db }) =>
        db
          .selectFrom(table)
          .select(`${column} as key`)
          .where("expires_at", "<=", now)
          .limit(rowsPerDelete)
          .execute(),
      );
      if (expired.length === 0) break;
      const keys = expired.map(({ key }) => key);
      await store.sideTransaction(({ db, dialect }) =>
        db
          .deleteFrom(table)
          .where(dialect.isOneOf(column, keys))
          .where("expires_at", "<=", now)
          .execute(),
      );
      await yieldToEventLoop();
    }
  }
}
