import { inPages } from "../page.ts";
import type { Session } from "../session.ts";
import type { SchemaEditor } from "./schema-editor.ts";

/** Whose each picture is, and since when a picture or a layout has been unused. */
export async function createUploads(schema: SchemaEditor, session: Session): Promise<void> {
  const { key, createTable, createIndex } = schema;

  await createTable(
    "unused",
    `table_name ${key(16)} not null,
    id ${key(32)} not null,
    since bigint not null,
    primary key (table_name, id)`,
    { clustered: true },
  );
  await createTable(
    "work_pictures",
    `picture_id ${key(16)} not null,
    order_no ${key(32)} not null,
    user_id ${key(128)} not null,
    is_private bigint not null,
    primary key (picture_id, order_no)`,
    { clustered: true },
  );
  await createIndex({
    name: "items_by_picture",
    table: "items",
    columns: ["picture"],
    where: "picture is not null",
  });

  await tiePictures(session);
}

async function tiePictures(session: Session): Promise<void> {
  const { db } = session;
  const pictures = await db.selectFrom("pictures").select("id").execute();
  if (pictures.length === 0) return;
  const shown = await findShown(session);
  const tie = (id: string, no: string, userId: string): Promise<void> =>
    session.insertUnlessPresent("work_pictures", "order_no", {
      picture_id: id,
      order_no: no,
      user_id: userId,
      is_private: shown.has(id) ? 0 : 1,
    });

  for await (const { no, user_id, details } of workOrders(session))
    for (const { picture } of JSON.parse(details ?? "{}").work?.submissions ?? [])
      if (picture) await tie(picture, no, user_id);

  const ties = await db.selectFrom("work_pictures").select("picture_id").execute();
  const tied = new Set(ties.map(({ picture_id }) => picture_id));
  // A worker uploaded these and has not submitted them. Nothing says which worker.
  for (const { id } of pictures) if (!shown.has(id) && !tied.has(id)) await tie(id, "", "");
}

/** What an operator uploaded, which the log recorded, or has put on show. It stays public. */
async function findShown({ db }: Session): Promise<Set<string | null>> {
  const logged = db.selectFrom("operator_log").where("action", "=", "uploadPicture");
  const items = db.selectFrom("items").where("picture", "is not", null);
  const named = [
    ...(await logged.select("target as id").execute()),
    ...(await items.select("picture as id").distinct().execute()),
    ...(await db.selectFrom("shows").select("poster as id").execute()),
  ];
  const campaigns = await db.selectFrom("campaigns").select("pictures").execute();
  const shops = await db.selectFrom("shop").select("profile").execute();
  return new Set([
    ...named.map(({ id }) => id),
    ...campaigns.flatMap(({ pictures }) => JSON.parse(pictures ?? "[]")),
    ...shops.map(({ profile }) => JSON.parse(profile).logo),
  ]);
}

type Row = { no: string; user_id: string; position: number; details: string | null };

async function* workOrders({ db }: Session): AsyncGenerator<Row> {
  const boards = await db
    .selectFrom("campaigns")
    .select("id")
    .where("kind", "=", "tasks")
    .execute();
  for (const { id } of boards) {
    const pages = inPages<Row>((last, limit) =>
      db
        .selectFrom("orders")
        .select(["no", "user_id", "position", "details"])
        .where("campaign_id", "=", id)
        .where("position", ">", last?.position ?? 0)
        .orderBy("position")
        .limit(limit)
        .execute(),
    );
    for await (const page of pages) yield* page;
  }
}
