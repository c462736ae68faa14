import type { Session } from "../session.ts";
import type { SchemaEditor } from "./schema-editor.ts";

const dayMs = 86_400_000;

/** Operators' idempotency keys expire, and a bargain's own end no longer includes its offer's. */
export async function separateExpiryTimes(schema: SchemaEditor, session: Session): Promise<void> {
  await schema.addColumn("operator_keys", "expires_at", "bigint");
  await session.db
    .updateTable("operator_keys")
    .set({ expires_at: Date.now() + 7 * dayMs })
    .where("expires_at", "is", null)
    .execute();
  await schema.createIndex({
    name: "operator_keys_by_expiry",
    table: "operator_keys",
    columns: ["expires_at"],
  });
  await restoreLifetimes(session);
}

/** A bargain that would have outlasted its offer was stored as ending at the closing time. */
async function restoreLifetimes({ db }: Session): Promise<void> {
  const offers = await db
    .selectFrom("campaigns")
    .select(["id", "rules", "closes_at"])
    .where("kind", "=", "bargain")
    .where("status", "!=", "closed")
    .where("closes_at", "is not", null)
    .execute();
  for (const { id, rules, closes_at } of offers) {
    const lifetimeMs: number = (JSON.parse(rules).lifetimeSeconds ?? dayMs / 1000) * 1000;
    await db
      .updateTable("bargains")
      .set((column) => ({ expires_at: column("created_at", "+", lifetimeMs) }))
      .where("campaign_id", "=", id)
      .where("position", ">", 0)
      .where("expires_at", "=", closes_at)
      .where("created_at", ">", Number(closes_at) - lifetimeMs)
      .execute();
  }
}
