import type { Campaign } from "../../../core/campaign.ts";
import { refundedAmount } from "../../../core/order.ts";
import { exportRoute } from "../../../http/admin/export-routes.ts";
import type { Export } from "../../../sheets/exports/export.ts";
import { ExportFormat, moneyColumns } from "../../../sheets/exports/format.ts";
import type { Period } from "../../../sheets/exports/period.ts";
import { findOrders } from "../../../store/orders.ts";
import { tenderOf } from "../rules/box-office/sale.ts";
import { saleTable } from "./tables/sales.ts";

/** One row for each sale whose money a cashier took in the period. */
function salesExport(campaign: Campaign, isWanted: Period): Export {
  const format = new ExportFormat(campaign);
  return {
    name: `box-office-${campaign.id}`,
    columns: [
      ...["orderNo", "paidAt", "cashier", "shiftId", "method", "reference", "tickets"],
      ...[...moneyColumns("total", "totalRefunded"), "currency"],
    ],
    async *records(session) {
      for await (const page of saleTable.all(session, campaign.id)) {
        const sales = page.filter(({ paidAt }) => paidAt !== null && isWanted(paidAt));
        if (sales.length === 0) continue;
        const numbers = sales.map(({ orderNo }) => orderNo);
        const orders = new Map((await findOrders(session, numbers)).map((each) => [each.no, each]));
        for (const { orderNo, shiftId, method, tickets, amount, currency, ...sale } of sales) {
          const order = orders.get(orderNo);
          const refunded = order ? refundedAmount(order) : 0;
          yield {
            ...{ orderNo, shiftId, method, tickets, currency },
            paidAt: format.time(sale.paidAt),
            cashier: sale.cashierName,
            reference: order && tenderOf(order)?.reference,
            total: format.money(amount),
            totalMinor: amount,
            totalRefunded: format.money(refunded),
            totalRefundedMinor: refunded,
          };
        }
      }
    },
  };
}

export const salesExportRoute = exportRoute({
  name: "box-office",
  operationId: "exportBoxOffice",
  summary: "A performance's sales at the box office",
  make: salesExport,
});
