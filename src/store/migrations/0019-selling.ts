import type { SchemaEditor } from "./schema-editor.ts";

/** Charges, variants, rounds and promo codes. */
export async function supportSelling(schema: SchemaEditor): Promise<void> {
  const { key, text, addColumn, createTable, createIndex } = schema;
  await addColumn("campaigns", "selling", text);
  await addColumn("campaigns", "due_at", "bigint");
  await createIndex({
    name: "campaigns_by_due",
    table: "campaigns",
    columns: ["due_at"],
    where: "due_at is not null",
  });
  await addColumn("items", "extras", text);
  await addColumn("items", "is_hidden", "bigint");
  await addColumn("orders", "extras", text);

  await createTable(
    "promo_codes",
    `campaign_id ${key(16)} not null,
    code ${key(64)} not null,
    lot bigint not null,
    position bigint not null,
    max_uses bigint,
    uses bigint not null,
    terms ${text} not null,
    primary key (campaign_id, code),
    constraint code_is_not_overused check (uses >= 0 and uses <= coalesce(max_uses, uses))`,
    { clustered: true },
  );
  // Only typed codes have a position.
  await createIndex({
    name: "promo_codes_by_position",
    table: "promo_codes",
    columns: ["campaign_id", "position"],
    where: "position > 0",
  });
}
