import type { SchemaEditor } from "./schema-editor.ts";

/** Operators, API keys and shoppers' sign-in, and what the shop shows: pictures and its profile. */
export async function createAccounts(schema: SchemaEditor): Promise<void> {
  const { key, text, bytes, addColumn, createTable, createIndex } = schema;

  await addColumn("campaigns", "pictures", text);
  await addColumn("items", "picture", key(16));
  await createTable(
    "pictures",
    `id ${key(16)} not null primary key,
    content_type ${key(32)} not null,
    bytes ${bytes} not null,
    created_at bigint not null`,
  );
  await createTable("shop", `only_row bigint not null primary key, profile ${text} not null`);

  await createTable(
    "operators",
    `id ${key(32)} not null primary key,
    username ${key(64)} not null unique,
    name ${text} not null,
    role ${key(16)} not null,
    password_hash ${text} not null,
    disabled_at bigint,
    created_at bigint not null`,
  );
  await createTable(
    "operator_sessions",
    `token_hash ${key(64)} not null primary key,
    operator_id ${key(32)} not null,
    expires_at bigint not null`,
  );
  await createTable(
    "api_keys",
    `id ${key(32)} not null primary key,
    key_hash ${key(64)} not null unique,
    key_start ${key(16)} not null,
    name ${text} not null,
    scopes ${text} not null,
    created_at bigint not null,
    revoked_at bigint`,
  );
  await createTable(
    "operator_log",
    `id ${key(32)} not null primary key,
    at bigint not null,
    actor_kind ${key(16)} not null,
    actor_id ${key(32)} not null,
    actor_name ${text} not null,
    action ${key(64)} not null,
    target ${key(32)} not null,
    details ${text} not null`,
  );
  await createIndex({ name: "log_by_target", table: "operator_log", columns: ["target", "id"] });

  await createTable(
    "shoppers",
    `contact ${key(254)} not null primary key,
    id ${key(128)} not null unique,
    created_at bigint not null`,
  );
  await createTable(
    "sign_in_codes",
    `contact ${key(254)} not null primary key,
    code_hash ${key(64)} not null,
    tries bigint not null,
    expires_at bigint not null`,
  );
  await createTable(
    "throttles",
    `subject ${key(64)} not null primary key,
    attempts bigint not null,
    expires_at bigint not null`,
  );
  for (const table of ["operator_sessions", "sign_in_codes", "throttles"]) {
    await createIndex({ name: `${table}_by_expiry`, table, columns: ["expires_at"] });
  }
}
