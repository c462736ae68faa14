import type { SchemaEditor } from "./schema-editor.ts";

/** Shows, seats and tickets, and room on the shared rows for what only one kind understands. */
export async function createTicketing(schema: SchemaEditor): Promise<void> {
  const { key, text, addColumn, createTable, createIndex } = schema;

  for (const table of ["campaigns", "items", "orders"]) await addColumn(table, "details", text);
  await addColumn("ledger", "seats", text);
  await addColumn("campaigns", "show_id", key(16));
  await createIndex({ name: "campaigns_by_show", table: "campaigns", columns: ["show_id"] });

  await createTable(
    "shows",
    `id ${key(16)} not null primary key,
    title ${text} not null,
    description ${text} not null,
    poster ${key(16)},
    created_at bigint not null`,
  );
  await createTable(
    "layouts",
    `id ${key(32)} not null primary key, plan ${text} not null, chunk_ids ${text} not null`,
  );
  await createTable("layout_chunks", `id ${key(32)} not null primary key, seats ${text} not null`);
  await createTable(
    "reservations",
    `campaign_id ${key(16)} not null,
    name ${key(191)} not null,
    order_no ${key(32)},
    primary key (campaign_id, name)`,
    { clustered: true },
  );
  await createTable(
    "tickets",
    `code ${key(16)} not null primary key,
    campaign_id ${key(16)} not null,
    order_no ${key(32)} not null,
    folded_name ${key(100)} not null`,
    { clustered: true },
  );
  await createIndex({
    name: "tickets_by_name",
    table: "tickets",
    columns: ["campaign_id", "folded_name", "code"],
  });
}
