import { refundedUnits, stockStateOf } from "../core/order.ts";
import { totalOf, worthOf } from "../core/pricing/refund-share.ts";
import { allItems } from "../store/items.ts";
import { allOrders } from "../store/orders.ts";
import type { Session } from "../store/session.ts";

interface ItemSales {
  readonly key: string;
  readonly name: string;
  sold: number;
  free: number;
  amount: number;
}

/** From the orders, since prices change and some units are given away. */
export async function sumSales(session: Session, campaignId: string): Promise<ItemSales[]> {
  const sums = new Map<string, ItemSales>();
  for await (const page of allItems(session, campaignId))
    for (const { key, name } of page) sums.set(key, { key, name, sold: 0, free: 0, amount: 0 });
  for await (const page of allOrders(session, campaignId)) {
    for (const order of page.filter(({ status }) => stockStateOf[status] === "sold")) {
      for (const line of order.lines) {
        const [sum, units] = [sums.get(line.item), line.quantity - refundedUnits(order, line)];
        if (!sum) continue;
        sum.sold += units;
        sum.amount += totalOf(line) - worthOf(line, refundedUnits(order, line));
        if (line.unitPrice === 0) sum.free += units;
      }
    }
  }
  return [...sums.values()];
}
