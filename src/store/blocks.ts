import { hash } from "node:crypto";
import { sql } from "kysely";
import type { Instant } from "../core/campaign.ts";
import type { Subject } from "../core/fairness.ts";
import type { History } from "../core/history.ts";
import { inPages } from "./page.ts";
import type { Session } from "./session.ts";
import { stampCommit, toHistory } from "./stamps.ts";
import type { Store } from "./store.ts";
import type { Tables } from "./tables.ts";

export const blockModes = ["open", "silent"] as const;
export type BlockMode = (typeof blockModes)[number];

export interface NewBlock {
  readonly subject: Subject;
  readonly value: string;
  readonly mode: BlockMode;
  readonly reason: string;
  readonly endsAt: Instant | null;
}

export interface Block extends NewBlock {
  readonly id: string;
  /** Orders the changes to the whole list. */
  readonly version: number;
  readonly createdAt: Instant;
}

/** A block that was lifted must stay until every node has read that. */
const keptAfterEndMs = 86_400_000;

export function blockId(subject: Subject, value: string): string {
  return hash("sha256", `${subject} ${value}`).slice(0, 32);
}

export async function readBlocklistVersion({
  db,
}: Session): Promise<{ version: number; history: History }> {
  const row = await db
    .selectFrom("blocklist")
    .selectAll()
    .where("only_row", "=", 1)
    .executeTakeFirst();
  return { version: row?.version ?? 0, history: toHistory(row?.history) };
}

/** Adds blocks or replaces them. The list's one row is locked meanwhile, so versions commit in order. */
export async function saveBlocks(
  session: Session,
  now: Instant,
  given: readonly NewBlock[],
): Promise<Block[]> {
  const { db, dialect } = session;
  const byId = new Map(given.map((block) => [blockId(block.subject, block.value), block]));
  await session.insertUnlessPresent("blocklist", "only_row", {
    only_row: 1,
    version: 0,
    history: null,
  });
  await db
    .updateTable("blocklist")
    .set({ version: sql`version + ${byId.size}` })
    .execute();
  const { version, history } = await readBlocklistVersion(session);
  await db
    .updateTable("blocklist")
    .set({ history: JSON.stringify(stampCommit("blocklist", history, version)) })
    .execute();
  const first = version - byId.size + 1;
  const blocks = Array.from(byId, ([id, block], index) => ({
    ...block,
    id,
    version: first + index,
    createdAt: now,
  }));
  await db
    .deleteFrom("blocks")
    .where(dialect.isOneOf("id", [...byId.keys()]))
    .execute();
  await session.insert("blocks", blocks.map(toRow));
  return blocks;
}

export async function findBlocks(
  { db, dialect }: Session,
  ids: readonly string[],
  now: Instant,
): Promise<Block[]> {
  const rows = await db
    .selectFrom("blocks")
    .selectAll()
    .where(dialect.isOneOf("id", ids))
    .execute();
  return rows.map(toBlock).filter(({ endsAt }) => now < (endsAt ?? Infinity));
}

/** Those in force, newest first. */
export async function listBlocks(
  { db }: Session,
  now: Instant,
  { before, limit }: { readonly before: number; readonly limit: number },
): Promise<Block[]> {
  const rows = await db
    .selectFrom("blocks")
    .selectAll()
    .where("version", "<", before)
    .where(({ or, eb }) => or([eb("ends_at", "is", null), eb("ends_at", ">", now)]))
    .orderBy("version", "desc")
    .limit(limit)
    .execute();
  return rows.map(toBlock);
}

export function changedBlocks(store: Store, since: number): AsyncGenerator<Block[]> {
  return inPages<Block>(
    (last, limit) =>
      store.read(async ({ db }) => {
        const select = db
          .selectFrom("blocks")
          .selectAll()
          .where("version", ">", last?.version ?? since);
        return (await select.orderBy("version").limit(limit).execute()).map(toBlock);
      }),
    { rowsPerPage: 2000 },
  );
}

function toBlock({
  ends_at,
  created_at,
  expires_at: _expiresAt,
  ...same
}: Tables["blocks"]): Block {
  return { ...same, endsAt: ends_at, createdAt: created_at };
}

function toRow({ endsAt, createdAt, ...same }: Block): Tables["blocks"] {
  const expires_at = endsAt === null ? null : endsAt + keptAfterEndMs;
  return { ...same, ends_at: endsAt, expires_at, created_at: createdAt };
}
