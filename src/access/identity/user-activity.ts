import { sql } from "kysely";
import type { Order } from "../../core/order.ts";
import { workOf } from "../../kinds/tasks/rules/work.ts";
import { findOrders } from "../../store/orders.ts";
import type { Session } from "../../store/session.ts";

/** An operator cannot put a row in any of these. */
const ownRecords = ["wechat_accounts", "draws", "bids", "bargains", "helps"] as const;

/** An order that nobody asked for opens with a notice of its own, and proves nothing until it is taken up. */
const isOwnOrder = sql<boolean>`(notices is null
  or (notices not like '[{"type":"awarded"%' and notices not like '[{"type":"prize"%')
  or history like '%"by":"shopper"%')`;

/** Those who have done something themselves. Rushgate has no list of a host's users but this. */
export async function findActiveUsers(
  { db, dialect }: Session,
  userIds: readonly string[],
): Promise<Set<string>> {
  const [active, rest] = [new Set<string>(), new Set(userIds)];
  for (const table of [...ownRecords, "orders"] as const) {
    if (rest.size === 0) break;
    const rows = await db
      .selectFrom(table)
      .select("user_id")
      .distinct()
      .where(dialect.isOneOf("user_id", [...rest]))
      .$if(table === "orders", (all) => all.where(isOwnOrder))
      .execute();
    for (const { user_id: userId } of rows) {
      active.add(userId);
      rest.delete(userId);
    }
  }
  return active;
}

/** The name that came with the order, in its owner's token or from the operator who made it. */
export function ownerNameOf(order: Order): string | undefined {
  return (order.details?.buyerName as string | undefined) ?? workOf(order)?.name;
}

/** Each user's latest order that has a name or an address. */
export async function findNamedOrders(
  session: Session,
  userIds: readonly string[],
): Promise<Map<string, Order>> {
  if (userIds.length === 0) return new Map();
  const latest = await session.db
    .selectFrom("orders")
    .select(({ fn }) => fn.max("no").as("no"))
    .where(session.dialect.isOneOf("user_id", userIds))
    .where(
      sql<boolean>`(address is not null or details like '%"buyerName":%' or details like '%"name":%')`,
    )
    .groupBy("user_id")
    .execute();
  const numbers = latest.map(({ no }) => no);
  const orders = numbers.length > 0 ? await findOrders(session, numbers) : [];
  return new Map(orders.map((order) => [order.userId, order]));
}
