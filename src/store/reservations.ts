import type { Reservation, Reservations } from "../core/reservations.ts";
import type { KeysWithin } from "./dialects/dialect.ts";
import { inPages, type Paging } from "./page.ts";
import type { Session } from "./session.ts";

type Named = Reservation & { readonly name: string };

export function findReservations(
  { db, dialect }: Session,
  campaignId: string,
  names: readonly string[],
): Promise<Named[]> {
  return db
    .selectFrom("reservations")
    .select(["name", "order_no as orderNo"])
    .where(dialect.hasKey(keysOf(campaignId, names)))
    .execute();
}

export function allReservations(
  { db }: Session,
  campaignId: string,
  paging?: Paging,
): AsyncGenerator<Named[]> {
  return inPages<Named>(
    (last, limit) =>
      db
        .selectFrom("reservations")
        .select(["name", "order_no as orderNo"])
        .where("campaign_id", "=", campaignId)
        .where("name", ">", last?.name ?? "")
        .orderBy("name")
        .limit(limit)
        .execute(),
    { rowsPerPage: 5000, ...paging },
  );
}

export async function writeReservations(
  session: Session,
  campaignId: string,
  reservations: Reservations,
): Promise<void> {
  const released: string[] = [];
  const taken = [];
  for (const [name, hadRow] of reservations.changed) {
    if (hadRow) released.push(name);
    const now = reservations.peek(name);
    if (now) taken.push({ campaign_id: campaignId, name, order_no: now.orderNo });
  }
  if (released.length > 0) {
    await session.db
      .deleteFrom("reservations")
      .where(session.dialect.hasKey(keysOf(campaignId, released)))
      .execute();
  }
  await session.insert("reservations", taken);
}

function keysOf(campaignId: string, values: readonly string[]): KeysWithin {
  return { table: "reservations", within: { campaign_id: campaignId }, column: "name", values };
}
