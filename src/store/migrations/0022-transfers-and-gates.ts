import type { SchemaEditor } from "./schema-editor.ts";

/** Ticket transfers, gates that work offline, and operators who are limited to some campaigns. */
export async function supportTransfersAndGates(schema: SchemaEditor): Promise<void> {
  const { key, text, addColumn, createTable, createIndex } = schema;
  await addColumn("operators", "campaign_ids", text);
  const journals = {
    transfer_receipts: `order_no ${key(32)} not null,
    transfer_id ${key(16)} not null`,
    offline_scans: `ticket_id ${key(64)} not null,
    direction ${key(8)} not null,
    scanned_at bigint not null,
    scanned_by ${text} not null,
    gate ${text},
    conflict ${key(16)},
    other ${text}`,
  };
  for (const [table, columns] of Object.entries(journals)) {
    await createTable(
      table,
      `campaign_id ${key(16)} not null,
    position bigint not null,
    user_id ${key(128)} not null,
    request_key ${key(64)} not null,
    request_digest ${key(32)} not null,
    created_at bigint not null,
    ${columns},
    primary key (user_id, campaign_id, request_key)`,
    );
    await createIndex({
      name: `${table}_by_position`,
      table,
      columns: ["campaign_id", "position"],
      onlyForPagingBy: "position",
    });
  }
  await createTable(
    "door_changes",
    `campaign_id ${key(16)} not null,
    version bigint not null,
    stamp ${key(16)} not null,
    order_numbers ${text} not null,
    primary key (campaign_id, version)`,
  );
}
