import { findContacts } from "../../access/identity/shoppers.ts";
import type { Campaign } from "../../core/campaign.ts";
import type { Order } from "../../core/order.ts";
import { exportRoute } from "../../http/admin/export-routes.ts";
import type { Export } from "../../sheets/exports/export.ts";
import { ExportFormat, moneyColumns } from "../../sheets/exports/format.ts";
import type { Period } from "../../sheets/exports/period.ts";
import { allOrders } from "../../store/orders.ts";
import { taskKeyOf, workOf } from "./rules/work.ts";

/** One row for each approved task. */
function earningsExport(campaign: Campaign, isWanted: Period): Export {
  const format = new ExportFormat(campaign);
  const approvedAt = (order: Order): number => order.history.at(-1)?.at ?? order.createdAt;
  return {
    name: `earnings-${campaign.id}`,
    columns: [
      ...["userId", "name", "contact", "task", "title"],
      ...[...moneyColumns("reward"), "currency", "approvedAt", "no"],
    ],
    async *records(session) {
      for await (const page of allOrders(session, campaign.id)) {
        const orders = page.filter(
          (order) => order.status === "fulfilled" && workOf(order) && isWanted(approvedAt(order)),
        );
        const contacts = await findContacts(session, orders);
        for (const order of orders) {
          yield {
            userId: order.userId,
            name: workOf(order)?.name,
            contact: contacts.get(order.userId),
            task: taskKeyOf(order),
            title: order.lines[0]?.name,
            reward: format.money(order.amount),
            rewardMinor: order.amount,
            currency: order.currency,
            approvedAt: format.time(approvedAt(order)),
            no: order.no,
          };
        }
      }
    },
  };
}

export const earningsRoute = exportRoute({
  name: "earnings",
  operationId: "exportEarnings",
  summary: "A board's approved tasks",
  make: earningsExport,
});
