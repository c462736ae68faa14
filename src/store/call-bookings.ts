import type { Instant } from "../core/campaign.ts";
import type { Session } from "./session.ts";

/** How far ahead one limit on calls to a provider is used up. */
export interface Booking {
  readonly freeAt: Instant;
  readonly holder: string | null;
}

/** By the name of the limit. */
export type Bookings = Map<string, Booking>;

/** This row never expires, so it is always there to be locked. */
const lockRow = { name: "lock", free_at: Number.MAX_SAFE_INTEGER, holder: null };

/** Holds every other node off until the transaction ends, and reads these bookings. */
export async function lockBookings(session: Session, names: readonly string[]): Promise<Bookings> {
  const { db, dialect } = session;
  const select = db.selectFrom("call_bookings").selectAll();
  await session.insertUnlessPresent("call_bookings", "name", lockRow);
  await select.where("name", "=", lockRow.name).modifyEnd(dialect.forUpdate).execute();
  const rows = await select.where(dialect.isOneOf("name", names)).execute();
  return new Map(rows.map(({ name, free_at, holder }) => [name, { freeAt: free_at, holder }]));
}

/** Also deletes those that have run out, which keeps the table small. */
export async function saveBookings(
  session: Session,
  changed: Bookings,
  now: Instant,
): Promise<void> {
  if (changed.size === 0) return;
  const isChanged = session.dialect.isOneOf("name", [...changed.keys()]);
  await session.db
    .deleteFrom("call_bookings")
    .where((where) => where("free_at", "<", now).or(isChanged))
    .execute();
  await session.insert(
    "call_bookings",
    Array.from(changed, ([name, { freeAt, holder }]) => ({ name, free_at: freeAt, holder })),
  );
}
