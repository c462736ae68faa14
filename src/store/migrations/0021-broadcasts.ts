import type { SchemaEditor } from "./schema-editor.ts";

/** Messages to all of a campaign's holders. */
export async function createBroadcasts(schema: SchemaEditor): Promise<void> {
  const { key, text, createTable, createIndex } = schema;
  await createTable(
    "broadcasts",
    `id ${key(32)} not null primary key,
    campaign_id ${key(16)} not null,
    type ${key(16)} not null,
    content ${text} not null,
    status ${key(16)} not null,
    before_position bigint,
    orders_left bigint,
    waiting bigint not null,
    sent bigint not null,
    failed bigint not null,
    unreachable bigint not null,
    last_error ${text},
    created_at bigint not null`,
  );
  await createIndex({
    name: "broadcasts_by_campaign",
    table: "broadcasts",
    columns: ["campaign_id", "id"],
  });
  await createTable(
    "broadcast_recipients",
    `broadcast_id ${key(32)} not null,
    user_id ${key(128)} not null,
    status ${key(16)} not null,
    primary key (broadcast_id, user_id)`,
    { clustered: true },
  );
}
