import type { SchemaEditor } from "./schema-editor.ts";

/** Bargains and their helps; draws, granted chances and prize codes. */
export async function createPromotions(schema: SchemaEditor): Promise<void> {
  const { key, text, createTable, createIndex } = schema;
  const request = `campaign_id ${key(16)} not null,
    position bigint not null,
    user_id ${key(128)} not null,
    request_key ${key(64)} not null,
    request_digest ${key(32)} not null,
    created_at bigint not null`;

  await createTable(
    "bargains",
    `id ${key(32)} not null primary key,
    ${request},
    item_key ${key(64)} not null,
    masked_name ${text},
    address ${text},
    curve ${text},
    start_price bigint not null,
    floor_price bigint not null,
    price bigint not null,
    cuts bigint not null,
    cuts_made bigint not null,
    status ${key(16)} not null,
    expires_at bigint not null,
    order_no ${key(32)},
    constraint cuts_end_at_the_floor check (
      cuts_made <= cuts and price - floor_price >= cuts - cuts_made and (cuts_made < cuts or price = floor_price))`,
  );
  await createTable(
    "helps",
    `bargain_id ${key(32)} not null,
    number bigint not null,
    ${request},
    cut bigint not null,
    void_number bigint,
    masked_name ${text},
    primary key (bargain_id, number),
    constraint a_help_cuts_something check (cut >= 1)`,
    { clustered: true },
  );
  await createIndex({
    name: "helps_once_each",
    table: "helps",
    columns: ["user_id", "bargain_id"],
    unique: true,
  });
  await createTable(
    "draws",
    `${request},
    number bigint not null,
    roll bigint not null,
    rolled ${key(64)},
    prize ${key(64)},
    downgrade ${key(16)},
    was_granted bigint not null,
    order_no ${key(32)},
    chances_left bigint,
    primary key (user_id, campaign_id, number)`,
    { clustered: true },
  );
  await createTable(
    "grants",
    `${request},
    reference ${text} not null,
    chances bigint not null,
    applied bigint not null,
    reason ${text},
    primary key (user_id, campaign_id, request_key)`,
  );
  for (const table of ["bargains", "helps", "draws"]) {
    const columns = ["user_id", "campaign_id", "request_key"];
    await createIndex({ name: `${table}_by_request`, table, columns, unique: true });
  }
  for (const table of ["bargains", "helps", "draws", "grants"]) {
    const columns = ["campaign_id", "position"];
    await createIndex({
      name: `${table}_by_position`,
      table,
      columns,
      onlyForPagingBy: "position",
    });
  }

  // A row counts only once its prize names its lot. Who has it is a reservation.
  await createTable(
    "prize_codes",
    `lot ${key(32)} not null,
    number bigint not null,
    digest ${key(32)} not null,
    sealed ${text} not null,
    primary key (lot, number)`,
    { clustered: true },
  );
}
