import type { SchemaEditor } from "./schema-editor.ts";

/** Cashiers' sales and shifts. */
export async function createBoxOffice(schema: SchemaEditor): Promise<void> {
  const { key, text, createTable, createIndex } = schema;
  const table = "box_office_sales";
  await createTable(
    table,
    `order_no ${key(32)} not null primary key,
    campaign_id ${key(16)} not null,
    position bigint not null,
    user_id ${key(128)} not null,
    request_key ${key(64)} not null,
    request_digest ${key(32)} not null,
    created_at bigint not null,
    cashier_name ${text} not null,
    tickets bigint not null,
    currency ${key(3)} not null,
    amount bigint not null,
    method ${key(16)},
    paid_at bigint,
    shift_id ${key(32)}`,
  );
  await createIndex({
    name: "box_office_sales_by_request",
    table,
    columns: ["user_id", "campaign_id", "request_key"],
    unique: true,
  });
  await createIndex({
    name: "box_office_sales_by_position",
    table,
    columns: ["campaign_id", "position"],
    onlyForPagingBy: "position",
  });
  await createIndex({ name: "box_office_sales_by_shift", table, columns: ["shift_id"] });
  await createTable(
    "shifts",
    `id ${key(32)} not null primary key,
    cashier_id ${key(128)} not null,
    cashier_name ${text} not null,
    open_for ${key(128)},
    started_at bigint not null,
    ended_at bigint`,
  );
  await createIndex({ name: "shifts_open", table: "shifts", columns: ["open_for"], unique: true });
}
