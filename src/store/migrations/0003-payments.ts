import type { SchemaEditor } from "./schema-editor.ts";

/** Payments and refunds, the outbox, webhooks, and WeChat sign-in. */
export async function createPayments(schema: SchemaEditor): Promise<void> {
  const { key, text, addColumn, renameColumn, update, createTable, createIndex } = schema;

  // The indexed time now also serves reminders and grace periods. With the old name gone, a node
  // that was left running fails loudly, where it would have written holds that never end.
  await renameColumn("orders", "hold_until", "due_at");
  await addColumn("orders", "hold_ends_at", "bigint");
  await update(
    "update orders set hold_ends_at = due_at where due_at is not null and hold_ends_at is null",
  );
  await addColumn("orders", "notices", text);
  await addColumn("campaigns", "cancelled_at", "bigint");
  await addColumn("sign_in_codes", "language", key(16));
  await addColumn("shoppers", "language", key(16));

  await createTable(
    "payments",
    `id ${key(32)} not null primary key,
    campaign_id ${key(16)} not null,
    order_no ${key(32)} not null,
    provider ${key(16)} not null,
    method ${key(16)} not null,
    status ${key(16)} not null,
    amount bigint not null,
    currency ${key(3)} not null,
    created_at bigint not null,
    expires_at bigint not null,
    next_step ${text},
    reference ${text},
    captured bigint not null,
    captured_currency ${key(3)},
    transaction_id ${key(255)},
    paid_at bigint,
    pays_for ${key(32)} unique,
    refunded bigint not null,
    constraint refunds_are_covered check (refunded >= 0 and refunded <= captured)`,
  );
  await createTable(
    "refunds",
    `id ${key(32)} not null primary key,
    campaign_id ${key(16)} not null,
    order_no ${key(32)} not null,
    payment_id ${key(32)},
    reference ${key(128)},
    request ${text},
    reason ${key(32)} not null,
    refund_lines ${text} not null,
    amount bigint not null,
    currency ${key(3)} not null,
    status ${key(16)} not null,
    number ${key(64)} not null,
    failure ${text},
    created_at bigint not null,
    updated_at bigint not null`,
  );
  for (const table of ["payments", "refunds"]) {
    await createIndex({ name: `${table}_by_order`, table, columns: ["order_no"] });
    await createIndex({ name: `${table}_by_campaign`, table, columns: ["campaign_id", "id"] });
    await createIndex({ name: `${table}_by_status`, table, columns: ["status", "id"] });
  }
  await createIndex({
    name: "payments_by_transaction",
    table: "payments",
    columns: ["transaction_id"],
  });

  await createTable(
    "outbox",
    `id ${key(32)} not null primary key,
    lane ${key(64)} not null,
    subject ${key(32)} not null,
    payload ${text} not null,
    status ${key(16)} not null,
    due_at bigint,
    attempts bigint not null,
    failures bigint not null,
    log ${text} not null,
    created_at bigint not null`,
  );
  await createIndex({
    name: "outbox_by_due",
    table: "outbox",
    columns: ["lane", "due_at"],
    where: "due_at is not null",
  });
  await createIndex({
    name: "outbox_by_status",
    table: "outbox",
    columns: ["lane", "status", "created_at", "id"],
  });

  await createTable(
    "webhooks",
    `id ${key(32)} not null primary key,
    url ${text} not null,
    description ${text} not null,
    events ${text},
    sealed_secret ${text} not null,
    sealed_old_secret ${text},
    rotated_at bigint,
    disabled_at bigint,
    created_at bigint not null`,
  );
  await createTable(
    "data_key",
    `only_row bigint not null primary key, sealed_key ${text} not null`,
  );
  await createTable(
    "wechat_accounts",
    `account ${key(192)} not null primary key,
    user_id ${key(128)} not null,
    created_at bigint not null`,
  );
  await createIndex({
    name: "wechat_accounts_by_user",
    table: "wechat_accounts",
    columns: ["user_id"],
  });
}
