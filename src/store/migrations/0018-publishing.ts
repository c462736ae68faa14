import type { SchemaEditor } from "./schema-editor.ts";

/** The archive of campaigns, and finding a prize code in any draw. */
export async function supportPublishing({ addColumn, createIndex }: SchemaEditor): Promise<void> {
  await addColumn("campaigns", "archived_at", "bigint");
  await createIndex({ name: "prize_codes_by_digest", table: "prize_codes", columns: ["digest"] });
}
