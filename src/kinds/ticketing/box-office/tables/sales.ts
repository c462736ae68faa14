import type { Journal } from "../../../../core/journal.ts";
import { JournalTable } from "../../../../store/journal-table.ts";
import {
  fromRequestColumns,
  type RequestColumns,
  toRequestColumns,
} from "../../../../store/request-columns.ts";
import type { Session } from "../../../../store/session.ts";
import type { Method, Sale } from "../../rules/box-office/sale.ts";
import { lockOpenShift } from "./shifts.ts";

declare module "../../../../store/tables.ts" {
  interface Tables {
    box_office_sales: RequestColumns & {
      order_no: string;
      cashier_name: string;
      tickets: number;
      currency: string;
      amount: number;
      method: Method | null;
      paid_at: number | null;
      shift_id: string | null;
    };
  }
}

class SaleTable extends JournalTable<"box_office_sales", Sale> {
  /** Money joins its cashier's shift in the commit that records it. */
  override async write(session: Session, journal: Journal<Sale>): Promise<void> {
    const paid = [...journal.changed.values()]
      .map(({ after }) => after)
      .filter(({ paidAt, shiftId }) => paidAt !== null && shiftId === null)
      // All batches lock shifts in one order, so that they cannot deadlock.
      .sort((first, second) => (first.userId < second.userId ? -1 : 1));
    for (const sale of paid) journal.put({ ...sale, shiftId: await lockOpenShift(session, sale) });
    await super.write(session, journal);
  }
}

export const saleTable = new SaleTable({
  name: "box_office_sales",
  isByOperators: true,
  key: { of: ({ orderNo }) => orderNo, find: findSales },
  updates: { keyColumn: "order_no" },
  toValue: (row) => ({
    ...fromRequestColumns(row),
    orderNo: row.order_no,
    createdAt: row.created_at,
    cashierName: row.cashier_name,
    tickets: row.tickets,
    currency: row.currency,
    amount: row.amount,
    method: row.method,
    paidAt: row.paid_at,
    shiftId: row.shift_id,
  }),
  toRow: (sale) => ({
    ...toRequestColumns(sale, sale.createdAt),
    order_no: sale.orderNo,
    cashier_name: sale.cashierName,
    tickets: sale.tickets,
    currency: sale.currency,
    amount: sale.amount,
    method: sale.method,
    paid_at: sale.paidAt,
    shift_id: sale.shiftId,
  }),
});

export function findSales(session: Session, orderNumbers: readonly string[]): Promise<Sale[]> {
  return saleTable.find(
    session,
    ["order_no"],
    orderNumbers.map((no) => [no]),
  );
}

interface OpenSalesQuery {
  readonly cashierId: string;
  readonly before: number | undefined;
  readonly limit: number;
}

/** The order numbers of a cashier's holds, and of their open shift's sales. Newest first. */
export async function listOpenSales(
  { db }: Session,
  campaignId: string,
  { cashierId, before = Number.MAX_SAFE_INTEGER, limit }: OpenSalesQuery,
): Promise<string[]> {
  const openShift = db.selectFrom("shifts").select("id").where("open_for", "=", cashierId);
  const rows = await db
    .selectFrom("box_office_sales as sales")
    .innerJoin("orders", "orders.no", "sales.order_no")
    .select("sales.order_no")
    .where("sales.user_id", "=", cashierId)
    .where("sales.campaign_id", "=", campaignId)
    .where("sales.position", "<", before)
    .where((where) => where("sales.shift_id", "in", openShift).or("orders.status", "=", "held"))
    .orderBy("sales.position", "desc")
    .limit(limit)
    .execute();
  return rows.map(({ order_no }) => order_no);
}
