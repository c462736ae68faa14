import type { Order } from "../core/order.ts";
import { isOrderNumber } from "../core/order-number.ts";
import { groupedRead } from "../store/grouped-read.ts";
import { findOrders } from "../store/orders.ts";
import type { Store } from "../store/store.ts";
import { found } from "./answer.ts";

const readOrder = groupedRead(findOrders, ({ no }) => no);

export function lookUpOrder(store: Store, no: string): Promise<Order | undefined> | undefined {
  return isOrderNumber(no) ? readOrder(store, no) : undefined;
}

/** Given an owner, another user's order is reported as not found. */
export async function findOrder(store: Store, no: string, owner?: string): Promise<Order> {
  const order = await lookUpOrder(store, no);
  return found(owner === undefined || order?.userId === owner ? order : undefined, "order");
}
