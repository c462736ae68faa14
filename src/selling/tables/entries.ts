import { JournalTable } from "../../store/journal-table.ts";
import { inPages } from "../../store/page.ts";
import { pagesTable } from "../../store/pages-table.ts";
import {
  fromRequestColumns,
  type RequestColumns,
  toRequestColumns,
} from "../../store/request-columns.ts";
import type { Session } from "../../store/session.ts";
import type { Tables } from "../../store/tables.ts";
import { type Entry, type EntryHead, maxEntriesEach } from "../rules/lists/entry.ts";
import type { EntryQuery } from "../rules/types.ts";

declare module "../../store/tables.ts" {
  interface Tables {
    entries: RequestColumns &
      Pick<Entry, "id" | "list" | "shape" | "status" | "reason"> & {
        item_key: string;
        left_at: number | null;
        order_no: string | null;
        /** These three are JSON. */
        contact: string | null;
        marks: string;
        request: string;
      };
  }
}

type EntryRow = Tables["entries"];

export const entryTable: JournalTable<"entries", Entry> = new JournalTable({
  name: "entries",
  toValue: toEntry,
  toRow: toEntryRow,
  key: { of: ({ id }) => id, find: findEntries },
  group: { of: ({ userId }) => userId, find: findEntriesOf },
  updates: { keyColumn: "id" },
});

export const entryPagesTable = pagesTable("entries", pageEntries);

async function findEntries({ db, dialect }: Session, ids: readonly string[]): Promise<Entry[]> {
  const select = db.selectFrom("entries").selectAll().where(dialect.isOneOf("id", ids));
  return (await select.execute()).map(toEntry);
}

export function findEntriesOf(
  session: Session,
  userIds: readonly string[],
  campaignId: string,
): Promise<Entry[]> {
  const keys = userIds.map((userId) => [userId, campaignId]);
  return entryTable.find(session, ["user_id", "campaign_id"], keys, maxEntriesEach);
}

export async function pageEntries(
  { db }: Session,
  campaignId: string,
  { after, limit }: EntryQuery,
): Promise<EntryHead[]> {
  const rows = await db
    .selectFrom("entries")
    .select(["id", "campaign_id", "position", "user_id", "request_key", "request_digest"])
    .select(["created_at", "list", "item_key", "shape", "status", "reason", "left_at"])
    .select(["order_no", "contact"])
    .where("campaign_id", "=", campaignId)
    .where("position", ">", after)
    .orderBy("position")
    .limit(limit)
    .execute();
  return rows.map(toHead);
}

export function allEntryHeads(session: Session, campaignId: string): AsyncGenerator<EntryHead[]> {
  return inPages<EntryHead>((last, limit) =>
    pageEntries(session, campaignId, { after: last?.position ?? 0, limit }),
  );
}

function toHead(row: Omit<EntryRow, "marks" | "request">): EntryHead {
  return Object.assign(fromRequestColumns(row), {
    id: row.id,
    createdAt: row.created_at,
    list: row.list,
    item: row.item_key,
    shape: row.shape,
    status: row.status,
    reason: row.reason,
    leftAt: row.left_at,
    orderNo: row.order_no,
    contact: row.contact === null ? undefined : JSON.parse(row.contact),
  });
}

function toEntry(row: EntryRow): Entry {
  return Object.assign(toHead(row), {
    marks: JSON.parse(row.marks),
    request: JSON.parse(row.request),
  });
}

function toEntryRow(entry: Entry): EntryRow {
  return Object.assign(toRequestColumns(entry, entry.createdAt), {
    id: entry.id,
    list: entry.list,
    item_key: entry.item,
    shape: entry.shape,
    status: entry.status,
    reason: entry.reason,
    left_at: entry.leftAt,
    order_no: entry.orderNo,
    contact: entry.contact ? JSON.stringify(entry.contact) : null,
    marks: JSON.stringify(entry.marks),
    request: JSON.stringify(entry.request),
  });
}
