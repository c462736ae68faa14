import { JournalTable } from "../../../store/journal-table.ts";
import {
  fromRequestColumns,
  type RequestColumns,
  toRequestColumns,
} from "../../../store/request-columns.ts";
import { maxReceiptsEach, type Receipt } from "../rules/received.ts";

declare module "../../../store/tables.ts" {
  interface Tables {
    transfer_receipts: RequestColumns & { order_no: string; transfer_id: string };
  }
}

export const receiptTable: JournalTable<"transfer_receipts", Receipt> = new JournalTable({
  name: "transfer_receipts",
  toValue: (row) => ({
    ...fromRequestColumns(row),
    at: row.created_at,
    orderNo: row.order_no,
    transferId: row.transfer_id,
  }),
  toRow: (receipt) => ({
    ...toRequestColumns(receipt, receipt.at),
    order_no: receipt.orderNo,
    transfer_id: receipt.transferId,
  }),
  group: {
    of: ({ userId }) => userId,
    find(session, userIds, campaignId) {
      const keys = userIds.map((userId) => [userId, campaignId]);
      return receiptTable.find(session, ["user_id", "campaign_id"], keys, maxReceiptsEach);
    },
  },
});
