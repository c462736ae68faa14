import type { SchemaEditor } from "./schema-editor.ts";

/** Rehearsals, request ids, and each campaign's latest audit. */
export async function createOperations(schema: SchemaEditor): Promise<void> {
  const { key, text, addColumn, createTable } = schema;

  await addColumn("campaigns", "rehearsal_of", key(16));
  await addColumn("ledger", "request_id", key(64));
  await createTable(
    "audits",
    `campaign_id ${key(16)} not null primary key,
    version bigint not null,
    started_at bigint not null,
    taken_until bigint not null,
    problems ${text},
    failing_since bigint`,
  );
}
