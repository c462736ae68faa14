import { findContacts } from "../../access/identity/shoppers.ts";
import { ownerNameOf } from "../../access/identity/user-activity.ts";
import type { Campaign, Instant } from "../../core/campaign.ts";
import type { Export } from "../../http/admin/send-csv.ts";
import { ExportFormat, moneyColumns } from "../../sheets/exports/format.ts";
import type { Period } from "../../sheets/exports/period.ts";
import { findItemNames } from "../../store/item-names.ts";
import { listItems } from "../../store/items.ts";
import { findOrders } from "../../store/orders.ts";
import { statusOf } from "../bargain/rules/bargain.ts";
import { bargainTable } from "../bargain/tables.ts";
import { prizeOf } from "./rules/prize.ts";
import { drawTable } from "./tables/draws.ts";

export function bargainsExport(campaign: Campaign, isWanted: Period, now: Instant): Export {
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

export function drawsExport(campaign: Campaign, isWanted: Period): Export {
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
        const wins = numbers.length > 0 ? await findOrders(session, numbers) : [];
        const names = new Map(wins.map((order) => [order.no, ownerNameOf(order)]));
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
