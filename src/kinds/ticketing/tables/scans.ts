import { JournalTable } from "../../../store/journal-table.ts";
import {
  fromRequestColumns,
  type RequestColumns,
  toRequestColumns,
} from "../../../store/request-columns.ts";
import type { Session } from "../../../store/session.ts";
import type { Tables } from "../../../store/tables.ts";
import type { OfflineScan } from "../rules/offline-scan.ts";

declare module "../../../store/tables.ts" {
  interface Tables {
    offline_scans: RequestColumns &
      Pick<OfflineScan, "direction" | "conflict"> & {
        ticket_id: string;
        scanned_at: number;
        scanned_by: string;
        gate: string | null;
        /** JSON. */
        other: string | null;
      };
  }
}

export const scanTable = new JournalTable({
  name: "offline_scans",
  toValue: toScan,
  toRow: (scan) => ({
    ...toRequestColumns(scan, scan.reportedAt),
    ticket_id: scan.ticketId,
    direction: scan.direction,
    scanned_at: scan.at,
    scanned_by: scan.by,
    gate: scan.gate ?? null,
    conflict: scan.conflict,
    other: scan.other && JSON.stringify(scan.other),
  }),
  isByOperators: true,
});

/** Newest first. */
export async function listConflicts(
  { db }: Session,
  campaignId: string,
  { before = Number.MAX_SAFE_INTEGER, limit }: { before: number | undefined; limit: number },
): Promise<OfflineScan[]> {
  const rows = await db
    .selectFrom("offline_scans")
    .selectAll()
    .where("campaign_id", "=", campaignId)
    .where("position", ">", 0)
    .where("position", "<", before)
    .where("conflict", "is not", null)
    .orderBy("position", "desc")
    .limit(limit)
    .execute();
  return rows.map(toScan);
}

function toScan(row: Tables["offline_scans"]): OfflineScan {
  return {
    ...fromRequestColumns(row),
    reportedAt: row.created_at,
    ticketId: row.ticket_id,
    direction: row.direction,
    at: row.scanned_at,
    by: row.scanned_by,
    gate: row.gate ?? undefined,
    conflict: row.conflict,
    other: JSON.parse(row.other ?? "null"),
  };
}
