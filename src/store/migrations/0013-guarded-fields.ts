import type { SchemaEditor } from "./schema-editor.ts";

/** Each new permission, and the older ones that used to show what it now guards. */
const formerlyShownBy = {
  "tickets:codes": ["orders:read", "orders:write", "tickets:admit", "webhooks:manage", "log:read"],
  // A key that only reads campaigns was never meant to see these.
  "tasks:private": ["campaigns:write"],
};

/** Ticket codes and private task details get permissions. Keys and webhooks that had them keep them. */
export async function guardFields({ addColumn, update, text }: SchemaEditor): Promise<void> {
  for (const [permission, older] of Object.entries(formerlyShownBy)) {
    await update(
      `update api_keys set scopes = replace(scopes, ']', ',"${permission}"]')
      where revoked_at is null and scopes not like '%"${permission}"%'
      and (${older.map((scope) => `scopes like '%"${scope}"%'`).join(" or ")})`,
    );
  }
  await addColumn("webhooks", "grants", text);
  await update(
    `update webhooks
    set grants = case when events is null or events like '%"order.%'
      then '{"tickets:codes":true}' else '{}' end
    where grants is null`,
  );
}
