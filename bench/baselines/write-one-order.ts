import { randomInt } from "node:crypto";
import type { Answer } from "../../src/core/command.ts";
import { holdFor } from "../../src/core/holds.ts";
import type { Order } from "../../src/core/order.ts";
import { newOrderNumber } from "../../src/core/order-number.ts";
import { refuse } from "../../src/core/refusal.ts";
import type { PlaceOrder } from "../../src/core/rules/new-order.ts";
import { addToStock, type Line, transfer } from "../../src/core/stock.ts";
import { toLedgerRow } from "../../src/store/ledger.ts";
import { toOrderRow } from "../../src/store/orders.ts";
import { campaign, store } from "./environment.ts";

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

    const now = Date.now();
    const seq = item.ledger_length + 1;
    const order: Order = {
      ...input,
      no: newOrderNumber(now, randomInt),
      campaignId: campaign.id,
      position: seq,
      status: "held",
      amount: item.price * quantity,
      currency: campaign.currency,
      lines: [{ item: key, quantity, name: item.name, unitPrice: item.price }],
      trackingNumber: null,
      ...holdFor(now, campaign.holdSeconds),
      createdAt: now,
      history: [],
      notices: [],
      details: null,
    };
    const change = transfer(quantity, "available", "held");
    const after = addToStock(item, change);
    await session.insert("orders", [toOrderRow(order)]);
    await session.insert("ledger", [
      toLedgerRow(campaign.id, {
        seq,
        at: now,
        item: key,
        orderNo: order.no,
        reason: "order",
        change,
        after,
        requestId: null,
      }),
    ]);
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
