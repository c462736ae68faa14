import type { SchemaEditor } from "./schema-editor.ts";

/** The budget of calls to payment providers, and money that arrived for no known payment. */
export async function createProviderRecords(schema: SchemaEditor): Promise<void> {
  const { key, text, createTable, createIndex } = schema;

  await createTable(
    "call_bookings",
    `name ${key(96)} not null primary key,
    free_at bigint not null,
    holder ${key(64)}`,
  );
  await createTable(
    "unknown_payments",
    `fingerprint ${key(64)} not null primary key,
    id ${key(32)} not null unique,
    provider ${key(16)} not null,
    payment_id ${text} not null,
    transaction_id ${text} not null,
    amount bigint not null,
    currency ${key(3)} not null,
    status ${key(16)} not null,
    note ${text},
    created_at bigint not null,
    settled_at bigint`,
  );
  await createIndex({
    name: "unknown_payments_by_status",
    table: "unknown_payments",
    columns: ["status", "id"],
  });
}
