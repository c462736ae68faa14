import type { SchemaEditor } from "./schema-editor.ts";

/** Who asked for a code, the devices that people have signed in on, and the tokens that they ended. */
export async function extendSignIn(schema: SchemaEditor): Promise<void> {
  const { key, text, addColumn, createTable, createIndex } = schema;

  await addColumn("sign_in_codes", "seed", key(64));
  await addColumn("sign_in_codes", "askers", text);
  await createTable(
    "known_devices",
    `id ${key(64)} not null primary key, expires_at bigint not null`,
  );
  await createTable(
    "sign_outs",
    `user_id ${key(128)} not null primary key,
    version bigint not null,
    tokens ${text} not null,
    ended_up_to bigint not null,
    expires_at bigint not null`,
  );
  await createIndex({ name: "sign_outs_by_version", table: "sign_outs", columns: ["version"] });
  for (const table of ["known_devices", "sign_outs"]) {
    await createIndex({ name: `${table}_by_expiry`, table, columns: ["expires_at"] });
  }
}
