import { findOrders } from "../../store/orders.ts";
import type { Session } from "../../store/session.ts";
import { workOf } from "./rules/work.ts";

export async function submittedPictures(
  session: Session,
  ids: readonly string[],
): Promise<string[]> {
  const rows = await session.db
    .selectFrom("work_pictures")
    .select("order_no")
    .where(session.dialect.isOneOf("picture_id", ids))
    .execute();
  if (rows.length === 0) return [];
  const orders = await findOrders(
    session,
    rows.map(({ order_no }) => order_no),
  );
  return orders
    .flatMap((order) => workOf(order)?.submissions ?? [])
    .flatMap(({ picture }) => picture ?? []);
}
