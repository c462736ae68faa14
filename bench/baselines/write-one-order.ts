import type { Answer } from "../../src/core/command.ts";
import type { Order } from "../../src/core/order.ts";
import { refuse } from "../../src/core/refusal.ts";
import type { PlaceOrder } from "../../src/core/rules/new-order.ts";
import type { Line } from "../../src/core/stock.ts";
import { toOrderRow } from "../../src/store/orders.ts";
import { campaign, store } from "./environment.ts";
import { holdOrder } from "./hold-order.ts";

/**
 * The customary transaction, with as few statements as the product's tables allow. It handles one
 * line and a limit of one, and asks about the shopper before it takes the lock.
 */
export function writeOneOrder(input: PlaceOrder): Promise<Answer<Order>> {
  const { item: key, quantity } = input.lines[0] as Line;
  return store.transaction(async (session) => {
    const { db, dialect } = session;
    const earlier = await db
      .selectFrom("orders")
      .select("no")
      .where("user_id", "=", input.userId)
      .where("campaign_id", "=", campaign.id)
      .executeTakeFirst();
    if (earlier) return { refusal: refuse("limit_reached") };

    const item = await db
      .selectFrom("items")
      .innerJoin("campaigns", "campaigns.id", "items.campaign_id")
      .select(["name", "price", "total", "available", "held", "sold", "ledger_length"])
      .where("campaign_id", "=", campaign.id)
      .where("item_key", "=", key)
      .modifyEnd(dialect.forUpdate)
      .executeTakeFirstOrThrow();
    if (item.available < quantity) return { refusal: refuse("sold_out") };

    const seq = item.ledger_length + 1;
    const { order, entry, after } = holdOrder(input, item, seq);
    await session.insert("orders", [toOrderRow(order)]);
    await session.insert("ledger", [entry]);
    await db
      .updateTable("items")
      .set({ available: after.available, held: after.held })
      .where("campaign_id", "=", campaign.id)
      .where("item_key", "=", key)
      .execute();
    await db
      .updateTable("campaigns")
      .set({ ledger_length: seq })
      .where("id", "=", campaign.id)
      .execute();
    return { result: order };
  });
}
