import type { SchemaEditor } from "./schema-editor.ts";

/** Rehearsals, request ids, each campaign's latest audit, and the readiness probe. */
export async function createOperations(schema: SchemaEditor): Promise<void> {
  const { key, text, addColumn, createTable, createIndex } = schema;

  await addColumn("campaigns", "rehearsal_of", key(16));
  await createIndex({
    name: "campaigns_by_rehearsal",
    table: "campaigns",
    columns: ["rehearsal_of"],
    where: "rehearsal_of is not null",
  });
  await addColumn("ledger", "request_id", key(64));
  await createTable(
    "audits",
    `campaign_id ${key(16)} not null primary key,
    version bigint not null,
    started_at bigint not null,
    taken_until bigint not null,
    was_closed bigint not null,
    problems ${text},
    failing_since bigint`,
  );
  await createIndex({
    name: "audits_by_failure",
    table: "audits",
    columns: ["failing_since"],
    where: "failing_since is not null",
  });
  await createTable("probes", `id ${key(36)} not null primary key`);
}
