import { findContacts } from "../../access/identity/shoppers.ts";
import type { Campaign, Instant } from "../../core/campaign.ts";
import { exportRoute } from "../../http/admin/export-routes.ts";
import type { Export } from "../../sheets/exports/export.ts";
import { ExportFormat, moneyColumns } from "../../sheets/exports/format.ts";
import type { Period } from "../../sheets/exports/period.ts";
import { findItemNames } from "../../store/item-names.ts";
import { statusOf } from "./rules/bargain.ts";
import { bargainTable } from "./tables.ts";

function bargainsExport(campaign: Campaign, isWanted: Period, now: Instant): Export {
  const format = new ExportFormat(campaign);
  return {
    name: `bargains-${campaign.id}`,
    columns: [
      ...["id", "userId", "contact", "recipient", "item", "itemName", "status"],
      ...[...moneyColumns("priceAtStart", "priceNow", "priceAtFloor"), "currency"],
      ...["cuts", "cutsMade", "createdAt", "expiresAt", "orderNo"],
    ],
    async *records(session) {
      for await (const page of bargainTable.all(session, campaign.id)) {
        const bargains = page.filter(({ createdAt }) => isWanted(createdAt));
        const contacts = await findContacts(session, bargains);
        const nameOf = await findItemNames(session, campaign.id, bargains);
        for (const bargain of bargains) {
          const { id, userId, item, startPrice, price, floorPrice, cuts, cutsMade } = bargain;
          yield {
            id,
            userId,
            contact: contacts.get(userId),
            recipient: bargain.address?.recipient,
            item,
            itemName: nameOf(item),
            status: statusOf(bargain, campaign, now),
            priceAtStart: format.money(startPrice),
            priceAtStartMinor: startPrice,
            priceNow: format.money(price),
            priceNowMinor: price,
            priceAtFloor: format.money(floorPrice),
            priceAtFloorMinor: floorPrice,
            currency: campaign.currency,
            cuts,
            cutsMade,
            createdAt: format.time(bargain.createdAt),
            expiresAt: format.time(bargain.expiresAt),
            orderNo: bargain.orderNo,
          };
        }
      }
    },
  };
}

export const bargainsRoute = exportRoute({
  name: "bargains",
  operationId: "exportBargains",
  summary: "An offer's bargains",
  make: (campaign, period, { engine }) => bargainsExport(campaign, period, engine.clock.now()),
});
