import { findContacts } from "../../access/identity/shoppers.ts";
import type { Campaign } from "../../core/campaign.ts";
import { exportRoute } from "../../http/admin/export-routes.ts";
import type { Export } from "../../sheets/exports/export.ts";
import { ExportFormat } from "../../sheets/exports/format.ts";
import type { Period } from "../../sheets/exports/period.ts";
import { listItems } from "../../store/items.ts";
import { findOrders } from "../../store/orders.ts";
import { prizeOf } from "./rules/prize.ts";
import { drawTable } from "./tables/draws.ts";

function drawsExport(campaign: Campaign, isWanted: Period): Export {
  const format = new ExportFormat(campaign);
  return {
    name: `draws-${campaign.id}`,
    columns: [
      ...["at", "userId", "name", "contact", "number", "roll", "rolled", "rolledName"],
      ...["downgrade", "prize", "prizeName", "delivery", "orderNo"],
    ],
    async *records(session) {
      const items = await listItems(session, campaign.id);
      const prizes = new Map<string | null, { name: string; delivery: string }>(
        items.map((item) => [item.key, { name: item.name, delivery: prizeOf(item).delivery }]),
      );
      for await (const page of drawTable.all(session, campaign.id)) {
        const draws = page.filter(({ at }) => isWanted(at));
        const contacts = await findContacts(session, draws);
        const numbers = draws.flatMap(({ orderNo }) => orderNo ?? []);
        const wins = await findOrders(session, numbers);
        const names = new Map(wins.map((order) => [order.no, order.details?.buyerName]));
        for (const { at, userId, number, roll, rolled, downgrade, prize, orderNo } of draws) {
          yield {
            at: format.time(at),
            userId,
            name: names.get(orderNo ?? ""),
            contact: contacts.get(userId),
            number,
            roll,
            rolled,
            rolledName: prizes.get(rolled)?.name,
            downgrade,
            prize,
            prizeName: prizes.get(prize)?.name,
            delivery: prizes.get(prize)?.delivery,
            orderNo,
          };
        }
      }
    },
  };
}

export const drawsRoute = exportRoute({
  name: "draws",
  operationId: "exportDraws",
  summary: "Every draw",
  make: drawsExport,
});
