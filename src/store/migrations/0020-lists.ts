import type { SchemaEditor } from "./schema-editor.ts";

/** Ballots and waiting lists. */
export async function createLists(schema: SchemaEditor): Promise<void> {
  const { key, text, addColumn, createTable, createIndex } = schema;
  await addColumn("campaigns", "drawn_at", "bigint");
  await createTable(
    "entries",
    `id ${key(32)} not null primary key,
    campaign_id ${key(16)} not null,
    position bigint not null,
    user_id ${key(128)} not null,
    request_key ${key(64)} not null,
    request_digest ${key(32)} not null,
    created_at bigint not null,
    list ${key(16)} not null,
    item_key ${key(64)} not null,
    shape bigint not null,
    status ${key(16)} not null,
    reason ${key(32)},
    left_at bigint,
    order_no ${key(32)},
    contact ${text},
    marks ${text} not null,
    request ${text} not null`,
  );
  await createIndex({
    name: "entries_by_request",
    table: "entries",
    columns: ["user_id", "campaign_id", "request_key"],
    unique: true,
  });
  await createIndex({
    name: "entries_by_position",
    table: "entries",
    columns: ["campaign_id", "position"],
    onlyForPagingBy: "position",
  });
  // The entries that wait, once they have a rank.
  await createTable(
    "entry_queue",
    `campaign_id ${key(16)} not null,
    item_key ${key(64)} not null,
    shape bigint not null,
    entry_rank bigint not null,
    entry_id ${key(32)} not null,
    primary key (campaign_id, item_key, shape, entry_rank, entry_id)`,
    { clustered: true },
  );
}
