import type { SchemaEditor } from "./schema-editor.ts";

/** Stamps on commits, waits after unpaid holds, and what an audit has already reported. */
export async function keepStockSafe({ text, addColumn }: SchemaEditor): Promise<void> {
  await addColumn("campaigns", "history", text);
  await addColumn("blocklist", "history", text);
  await addColumn("campaigns", "cool_until", "bigint");
  await addColumn("audits", "findings", text);
  await addColumn("audits", "unfinished", text);
}
