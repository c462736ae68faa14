import type { SchemaEditor } from "./schema-editor.ts";

/** Waiting rooms and the blocklist. */
export async function createFairness(schema: SchemaEditor): Promise<void> {
  const { key, text, addColumn, createTable, createIndex } = schema;

  await addColumn("campaigns", "fairness", text);
  await createTable(
    "rooms",
    `campaign_id ${key(16)} not null primary key, first_used_at bigint not null`,
  );
  await createTable("blocklist", "only_row bigint not null primary key, version bigint not null");
  await createTable(
    "blocks",
    `id ${key(32)} not null primary key,
    version bigint not null,
    subject ${key(16)} not null,
    value ${key(128)} not null,
    mode ${key(16)} not null,
    reason ${text} not null,
    ends_at bigint,
    expires_at bigint,
    created_at bigint not null`,
  );
  await createIndex({
    name: "blocks_by_version",
    table: "blocks",
    columns: ["version"],
    unique: true,
  });
  await createIndex({
    name: "blocks_by_expiry",
    table: "blocks",
    columns: ["expires_at"],
    where: "expires_at is not null",
  });
}
