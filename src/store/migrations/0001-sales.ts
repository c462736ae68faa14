import type { SchemaEditor } from "./schema-editor.ts";

export async function createSales(schema: SchemaEditor): Promise<void> {
  const { key, text, createTable, createIndex } = schema;

  await createTable(
    "installation",
    `only_row bigint not null primary key,
    id ${key(32)} not null,
    jwt_secret_fingerprint ${key(64)} not null,
    secret_fingerprint ${key(64)} not null,
    constraint installation_is_single check (only_row = 1)`,
  );

  await createTable(
    "campaigns",
    `id ${key(16)} not null primary key,
    kind ${key(16)} not null,
    status ${key(16)} not null,
    title ${text} not null,
    description ${text} not null,
    currency ${key(3)} not null,
    time_zone ${key(64)} not null,
    opens_at bigint,
    closes_at bigint,
    hold_seconds bigint not null,
    per_user_limit bigint,
    user_per_second bigint not null,
    ip_per_second bigint not null,
    rules ${text} not null,
    created_at bigint not null,
    version bigint not null,
    ledger_length bigint not null,
    item_count bigint not null`,
  );
  await createIndex({
    name: "campaigns_by_age",
    table: "campaigns",
    columns: ["created_at", "id"],
  });
  await createIndex({ name: "campaigns_by_opening", table: "campaigns", columns: ["opens_at"] });
  await createIndex({ name: "campaigns_by_status", table: "campaigns", columns: ["status"] });

  await createTable(
    "items",
    `campaign_id ${key(16)} not null,
    item_key ${key(64)} not null,
    position bigint not null,
    version bigint not null,
    name ${text} not null,
    description ${text} not null,
    price bigint not null,
    list_price bigint,
    per_user_limit bigint,
    total bigint not null,
    available bigint not null,
    held bigint not null,
    sold bigint not null,
    primary key (campaign_id, item_key),
    constraint stock_is_not_negative check (available >= 0 and held >= 0 and sold >= 0),
    constraint stock_adds_up check (available + held + sold = total)`,
  );

  // The lines and the idempotency key live on the order's own row: rows per order are the cost.
  await createTable(
    "orders",
    `no ${key(32)} not null primary key,
    campaign_id ${key(16)} not null,
    position bigint not null,
    user_id ${key(128)} not null,
    request_key ${key(64)} not null,
    request_digest ${key(32)} not null,
    status ${key(16)} not null,
    amount bigint not null,
    currency ${key(3)} not null,
    order_lines ${text} not null,
    address ${text},
    note ${text},
    tracking_number ${text},
    hold_until bigint,
    created_at bigint not null,
    history ${text} not null`,
  );
  // One index finds a key's order, a person's holdings, and a person's orders in all campaigns.
  await createIndex({
    name: "orders_by_request",
    table: "orders",
    columns: ["user_id", "campaign_id", "request_key"],
    unique: true,
  });
  await createIndex({
    name: "orders_by_position",
    table: "orders",
    columns: ["campaign_id", "position"],
    onlyForPagingBy: "position",
  });
  await createIndex({
    name: "orders_by_hold",
    table: "orders",
    columns: ["hold_until"],
    where: "hold_until is not null",
  });

  await createTable(
    "ledger",
    `campaign_id ${key(16)} not null,
    seq bigint not null,
    at bigint not null,
    item_key ${key(64)} not null,
    order_no ${key(32)},
    reason ${key(16)} not null,
    available_change bigint not null,
    held_change bigint not null,
    sold_change bigint not null,
    available bigint not null,
    held bigint not null,
    sold bigint not null,
    primary key (campaign_id, seq)`,
    { clustered: true },
  );

  await createTable(
    "confirmations",
    `order_no ${key(32)} not null,
    reference ${key(128)} not null,
    amount bigint not null,
    at bigint not null,
    refusal ${text},
    primary key (order_no, reference)`,
    { clustered: true },
  );
}
