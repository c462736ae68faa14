import { type Order, refundedAmount, refundedUnits, stockStateOf } from "../core/order.ts";
import { sum } from "../core/pricing/arithmetic.ts";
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

/** `amount` is the items' amounts and `shipping`, less `refundedAlone`. */
interface Sales {
  readonly items: ItemSales[];
  shipping: number;
  refundedAlone: number;
  amount: number;
}

/** From the orders, since prices change and some units are given away. */
export async function sumSales(session: Session, campaignId: string): Promise<Sales> {
  const items = new Map<string, ItemSales>();
  for await (const page of allItems(session, campaignId))
    for (const { key, name } of page) items.set(key, { key, name, sold: 0, free: 0, amount: 0 });
  const sales: Sales = { items: [...items.values()], shipping: 0, refundedAlone: 0, amount: 0 };

  function add(order: Order): void {
    const kept = order.amount - refundedAmount(order);
    // All that a refunded order can have kept is its shipping.
    const shipping =
      order.status === "refunded" ? kept : order.amount - sum(order.lines.map(totalOf));
    let goods = 0;
    for (const line of order.lines) {
      const [item, refunded] = [items.get(line.item), refundedUnits(order, line)];
      const amount = totalOf(line) - worthOf(line, refunded);
      goods += amount;
      if (!item) continue;
      item.sold += line.quantity - refunded;
      item.amount += amount;
      if (totalOf(line) === 0) item.free += line.quantity - refunded;
    }
    sales.shipping += shipping;
    sales.refundedAlone += goods + shipping - kept;
    sales.amount += kept;
  }

  for await (const page of allOrders(session, campaignId))
    for (const order of page)
      if (order.status === "refunded" || stockStateOf[order.status] === "sold") add(order);
  return sales;
}
