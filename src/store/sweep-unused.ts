import { sql } from "kysely";
import type { Kinds } from "../core/kinds.ts";
import { yieldToEventLoop } from "../runtime/yield-to-event-loop.ts";
import type { KindStorage } from "./kind-table.ts";
import type { Session } from "./session.ts";
import { readProfile } from "./shop-profile.ts";
import { allIds, allRows, deleteUnused, type Sweep } from "./unused.ts";

const picturesPerStep = 200;

/** Deletes pictures, and the kinds' own shared rows, that nothing has referred to for a day. */
export async function sweepUnused(sweep: Sweep, kinds: Kinds<KindStorage>): Promise<void> {
  await sweepPictures(sweep, kinds);
  for (const kind of kinds.all) await kind.sweep?.(sweep);
}

async function sweepPictures(sweep: Sweep, kinds: Kinds<KindStorage>): Promise<void> {
  const pictures = await allIds(sweep, "pictures");
  if (pictures.size === 0) return;
  for await (const campaign of allRows(sweep, "campaigns", ["pictures"]))
    for (const id of JSON.parse(campaign.pictures ?? "[]")) pictures.delete(id);
  pictures.delete((await sweep.store.read((session) => readProfile(session))).logo ?? "");
  const finders = [shownByItems, ...kinds.all.flatMap(({ picturesInUse }) => picturesInUse ?? [])];
  const rest = [...pictures];
  for (let start = 0; start < rest.length; start += picturesPerStep) {
    sweep.stopping.throwIfAborted();
    const ids = rest.slice(start, start + picturesPerStep);
    for (const find of finders)
      for (const id of await sweep.store.read((session) => find(session, ids))) pictures.delete(id);
    await yieldToEventLoop();
  }
  await deleteUnused(sweep, "pictures", pictures, ({ db }, id) =>
    db.deleteFrom("work_pictures").where("picture_id", "=", id).execute(),
  );
}

/** One index lookup for each picture, even if a million items share it. */
async function shownByItems({ db, dialect }: Session, ids: readonly string[]): Promise<string[]> {
  const rows = await db
    .selectFrom("pictures")
    .select("id")
    .where(dialect.isOneOf("id", ids))
    .where(sql<boolean>`(select 1 from items where items.picture = pictures.id limit 1) = 1`)
    .execute();
  return rows.map(({ id }) => id);
}
