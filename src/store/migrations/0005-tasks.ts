import type { SchemaEditor } from "./schema-editor.ts";

/** Task boards: timers on items, the hall, bids, and running totals. */
export async function createTasks(schema: SchemaEditor): Promise<void> {
  const { key, text, addColumn, createTable, createIndex } = schema;

  await addColumn("items", "due_at", "bigint");
  await createIndex({
    name: "items_by_due",
    table: "items",
    columns: ["due_at"],
    where: "due_at is not null",
  });
  await createIndex({
    name: "items_by_position",
    table: "items",
    columns: ["campaign_id", "position"],
    onlyForPagingBy: "position",
  });

  // A row for each open task under each of its tags, so that a page costs the same on any board.
  await createTable(
    "hall",
    `campaign_id ${key(16)} not null,
    tag ${key(32)} not null,
    position bigint not null,
    item_key ${key(64)} not null,
    primary key (campaign_id, tag, position)`,
    { clustered: true },
  );
  await createTable(
    "standings",
    `campaign_id ${key(16)} not null,
    name ${key(191)} not null,
    value ${text} not null,
    primary key (campaign_id, name)`,
    { clustered: true },
  );
  await createTable(
    "bids",
    `id ${key(32)} not null primary key,
    campaign_id ${key(16)} not null,
    position bigint not null,
    item_key ${key(64)} not null,
    user_id ${key(128)} not null,
    request_key ${key(64)} not null,
    request_digest ${key(32)} not null,
    amount bigint not null,
    origin ${text} not null,
    created_at bigint not null`,
  );
  await createIndex({
    name: "bids_by_request",
    table: "bids",
    columns: ["user_id", "campaign_id", "request_key"],
    unique: true,
  });
  await createIndex({ name: "bids_by_task", table: "bids", columns: ["item_key", "campaign_id"] });
  await createIndex({
    name: "bids_by_position",
    table: "bids",
    columns: ["campaign_id", "position"],
    onlyForPagingBy: "position",
  });
}
