import type { Order } from "../core/order.ts";
import { isOrderNumber } from "../core/order-number.ts";
import { findOrders } from "../store/orders.ts";
import type { Store } from "../store/store.ts";
import { found } from "./answer.ts";

/** Given an owner, another user's order is reported as not found. */
export async function findOrder(store: Store, no: string, owner?: string): Promise<Order> {
  const [order] = isOrderNumber(no)
    ? await store.sideRead((session) => findOrders(session, [no]))
    : [];
  return found(owner === undefined || order?.userId === owner ? order : undefined, "order");
}
