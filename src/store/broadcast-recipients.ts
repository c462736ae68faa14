// Who a broadcast has come to so far, so that nobody is written to or counted twice.
// The broadcast's lock guards these rows.

import type { RawBuilder } from "kysely";
import { yieldToEventLoop } from "../runtime/yield-to-event-loop.ts";
import { findBroadcasts } from "./broadcasts.ts";
import type { Session } from "./session.ts";
import type { Store } from "./store.ts";

export interface RecipientRow {
  broadcast_id: string;
  user_id: string;
  status: "unreachable" | "waiting" | "ended";
}

type Status = RecipientRow["status"];

const table = "broadcast_recipients";
const rowsPerChunk = 500;

function among({ dialect }: Session, id: string, userIds: readonly string[]): RawBuilder<boolean> {
  return dialect.hasKey({
    table,
    within: { broadcast_id: id },
    column: "user_id",
    values: userIds,
  });
}

export async function findRecipients(
  session: Session,
  id: string,
  userIds: readonly string[],
): Promise<Map<string, Status>> {
  if (userIds.length === 0) return new Map();
  const select = session.db.selectFrom(table).select(["user_id", "status"]);
  const rows = await select.where(among(session, id, userIds)).execute();
  return new Map(rows.map(({ user_id, status }) => [user_id, status]));
}

export function addRecipients(
  session: Session,
  id: string,
  recipients: readonly (readonly [userId: string, Status])[],
): Promise<void> {
  const rows = recipients.map(([user_id, status]) => ({ broadcast_id: id, user_id, status }));
  return session.insert(table, rows);
}

export async function markRecipients(
  session: Session,
  id: string,
  userIds: readonly string[],
  status: Status,
): Promise<void> {
  if (userIds.length === 0) return;
  await session.db
    .updateTable(table)
    .set({ status })
    .where(among(session, id, userIds))
    .execute();
}

/** Once a broadcast has ended, only its counts are kept. */
export async function sweepRecipients(store: Store, stopping: AbortSignal): Promise<void> {
  for (let after = ""; !stopping.aborted; await yieldToEventLoop()) {
    const rows = await store.read(({ db }) =>
      db
        .selectFrom(table)
        .select(["broadcast_id", "user_id"])
        .where("broadcast_id", ">", after)
        .orderBy("broadcast_id")
        .limit(rowsPerChunk)
        .execute(),
    );
    const id = rows[0]?.broadcast_id;
    if (id === undefined) return;
    const [broadcast] = await store.read((session) => findBroadcasts(session, [id]));
    if (broadcast?.status === "sending") {
      after = id;
      continue;
    }
    const userIds = rows.filter((row) => row.broadcast_id === id).map((row) => row.user_id);
    await store.sideTransaction((session) =>
      session.db
        .deleteFrom(table)
        .where(among(session, id, userIds))
        .execute(),
    );
  }
}
