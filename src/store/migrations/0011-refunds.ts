import type { Session } from "../session.ts";
import type { SchemaEditor } from "./schema-editor.ts";

interface StoredPlace {
  readonly seat?: { readonly id: string };
}

/** Operators' idempotency keys, and a mark on free tickets whose seats were blocked. */
export async function upgradeRefunds(schema: SchemaEditor, session: Session): Promise<void> {
  const { key, createTable } = schema;
  await createTable(
    "operator_keys",
    `id ${key(64)} not null primary key, digest ${key(32)}, target ${key(64)}`,
  );
  await markBlockedSeats(session);
}

/** Finds blocked seats that one request released and then ordered. 200 entries cover 100 tiers. */
async function markBlockedSeats({ db }: Session): Promise<void> {
  const releases = await db
    .selectFrom("ledger as released")
    .innerJoin("ledger as ordered", (join) =>
      join
        .onRef("ordered.campaign_id", "=", "released.campaign_id")
        .onRef("ordered.seq", ">", "released.seq")
        .on((on) => on("ordered.seq", "<=", on("released.seq", "+", 200)))
        .onRef("ordered.request_id", "=", "released.request_id")
        .onRef("ordered.at", "=", "released.at")
        .onRef("ordered.item_key", "=", "released.item_key"),
    )
    .select(["ordered.order_no", "released.seats"])
    .where("released.reason", "=", "release")
    .where("released.seats", "is not", null)
    .where("ordered.reason", "=", "order")
    .execute();
  for (const { order_no: no, seats } of releases) {
    const blocked: string[] = JSON.parse(seats ?? "[]");
    const order = await db
      .selectFrom("orders")
      .select("details")
      .where("no", "=", no)
      .executeTakeFirst();
    if (!order?.details) continue;
    const details: { places: StoredPlace[] } = JSON.parse(order.details);
    details.places = details.places.map((place) =>
      place.seat && blocked.includes(place.seat.id) ? { ...place, wasBlocked: true } : place,
    );
    await db
      .updateTable("orders")
      .set({ details: JSON.stringify(details) })
      .where("no", "=", no)
      .execute();
  }
}
