import { sql } from "kysely";
import { workOf } from "../kinds/tasks/rules/work.ts";
import { giveWay } from "../runtime/give-way.ts";
import { findOrders } from "./orders.ts";
import { inPages } from "./page.ts";
import type { Session } from "./session.ts";
import { readProfile } from "./shop-profile.ts";
import { deleteUnused, type Sweep } from "./unused.ts";

type Table = "pictures" | "layouts" | "layout_chunks" | "campaigns" | "shows";

const picturesPerStep = 200;

/** Deletes the pictures, seat layouts and layouts' chunks that nothing has named for a day. */
export async function sweepUnused(sweep: Sweep): Promise<void> {
  const [pictures, layouts, chunks] = [
    await allIds(sweep, "pictures"),
    await allIds(sweep, "layouts"),
    await allIds(sweep, "layout_chunks"),
  ];
  if (pictures.size + layouts.size + chunks.size === 0) return;

  for await (const campaign of allRows(sweep, "campaigns", ["pictures", "details"])) {
    for (const id of JSON.parse(campaign.pictures ?? "[]")) pictures.delete(id);
    layouts.delete(JSON.parse(campaign.details ?? "{}").layoutId);
  }
  for await (const { poster } of allRows(sweep, "shows", ["poster"])) pictures.delete(poster ?? "");
  pictures.delete((await sweep.store.read((session) => readProfile(session))).logo ?? "");
  const rest = [...pictures];
  for (let start = 0; start < rest.length; start += picturesPerStep) {
    sweep.stopping.throwIfAborted();
    const ids = rest.slice(start, start + picturesPerStep);
    for (const find of [shownByItems, submitted])
      for (const id of await sweep.store.read((session) => find(session, ids))) pictures.delete(id);
    await giveWay();
  }

  await deleteUnused(sweep, "pictures", pictures, ({ db }, id) =>
    db.deleteFrom("work_pictures").where("picture_id", "=", id).execute(),
  );
  await deleteUnused(sweep, "layouts", layouts);
  // Even an unused layout keeps its chunks, so that a layout which exists is always whole.
  for await (const layout of allRows(sweep, "layouts", ["chunk_ids"]))
    for (const id of JSON.parse(layout.chunk_ids ?? "[]")) chunks.delete(id);
  await deleteUnused(sweep, "layout_chunks", chunks);
}

async function allIds(sweep: Sweep, table: Table): Promise<Set<string>> {
  const ids = new Set<string>();
  for await (const { id } of allRows(sweep, table, [])) ids.add(id);
  return ids;
}

async function* allRows<Column extends string>(
  { store, stopping }: Sweep,
  table: Table,
  columns: readonly Column[],
): AsyncGenerator<Record<Column, string | null> & { id: string }> {
  type Row = Record<Column, string | null> & { id: string };
  const names = sql.join(["id", ...columns].map((column) => sql.ref(column)));
  const pages = inPages<Row>(async (last, limit) => {
    stopping.throwIfAborted();
    const select = sql<Row>`select ${names} from ${sql.table(table)}
      where id > ${last?.id ?? ""} order by id limit ${sql.lit(limit)}`;
    return (await store.read(({ db }) => select.execute(db))).rows;
  });
  for await (const page of pages) yield* page;
}

/** One probe for each, although a million tasks may share a picture. */
async function shownByItems({ db, dialect }: Session, ids: readonly string[]): Promise<string[]> {
  const rows = await db
    .selectFrom("pictures")
    .select("id")
    .where(dialect.isOneOf("id", ids))
    .where(sql<boolean>`(select 1 from items where items.picture = pictures.id limit 1) = 1`)
    .execute();
  return rows.map(({ id }) => id);
}

async function submitted(session: Session, ids: readonly string[]): Promise<string[]> {
  const rows = await session.db
    .selectFrom("work_pictures")
    .select("order_no")
    .where(session.dialect.isOneOf("picture_id", ids))
    .execute();
  if (rows.length === 0) return [];
  const orders = await findOrders(
    session,
    rows.map(({ order_no }) => order_no),
  );
  return orders
    .flatMap((order) => workOf(order)?.submissions ?? [])
    .flatMap(({ picture }) => picture ?? []);
}
