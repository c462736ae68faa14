import { type RawBuilder, sql } from "kysely";
import type { Kinds } from "../../core/kinds.ts";
import type { Order } from "../../core/order.ts";
import { type KindNotifications, noticesOf } from "../../notify/kind-notifications.ts";
import type { KindStorage } from "../../store/kind-table.ts";
import { findOrders } from "../../store/orders.ts";
import { selectRequests } from "../../store/request-columns.ts";
import { resultTablesOf } from "../../store/results.ts";
import type { Session } from "../../store/session.ts";

/** Leaves out orders that an operator created, known by their first notice, until the shopper acts on them. */
function isOwnOrder(kinds: Kinds<KindNotifications>): RawBuilder<boolean> {
  const notGiven = Object.entries(noticesOf(kinds))
    .filter(([, { canBeGiven }]) => canBeGiven)
    .map(([type]) => sql`notices not like ${`[{"type":"${type}"%`}`);
  const opensAsOwn = sql.join([sql`1 = 1`, ...notGiven], sql` and `);
  return sql`(notices is null or (${opensAsOwn}) or history like '%"by":"shopper"%')`;
}

/** Those who have done something themselves. Rushgate has no list of a host's users but this. */
export async function findActiveUsers(
  session: Session,
  kinds: Kinds<KindStorage & KindNotifications>,
  userIds: readonly string[],
): Promise<Set<string>> {
  const [active, rest] = [new Set<string>(), new Set(userIds)];
  for (const table of ["wechat_accounts", ...kinds.all.flatMap(resultTablesOf), "orders"]) {
    if (rest.size === 0) break;
    const rows = await selectRequests(session, table)
      .select("user_id")
      .distinct()
      .where(session.dialect.isOneOf("user_id", [...rest]))
      .$if(table === "orders", (all) => all.where(isOwnOrder(kinds)))
      .execute();
    for (const { user_id: userId } of rows) {
      active.add(userId);
      rest.delete(userId);
    }
  }
  return active;
}

/** The name that came with the order, in its owner's token or from the operator who made it. */
export function ownerNameOf(kinds: Kinds, order: Order): string | undefined {
  return (
    order.details?.buyerName ?? kinds.all.map((kind) => kind.ownerNameOf?.(order)).find(Boolean)
  );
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
  const orders = await findOrders(session, numbers);
  return new Map(orders.map((order) => [order.userId, order]));
}
