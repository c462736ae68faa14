import { randomInt } from "node:crypto";
import { holdFor } from "../../src/core/holds.ts";
import type { Order } from "../../src/core/order.ts";
import { newOrderNumber } from "../../src/core/order-number.ts";
import type { PlaceOrder } from "../../src/core/rules/new-order.ts";
import { addToStock, type Line, type StockCounts, transfer } from "../../src/core/stock.ts";
import { toLedgerRow } from "../../src/store/ledger.ts";
import type { LedgerRow } from "../../src/store/tables.ts";
import { campaign } from "./environment.ts";

/** What a baseline stores for an order of one line: the same as the product, so the audit applies. */
export function holdOrder(
  input: PlaceOrder,
  item: StockCounts & { readonly name: string; readonly price: number },
  seq: number,
): { order: Order; entry: LedgerRow; after: StockCounts } {
  const { item: key, quantity } = input.lines[0] as Line;
  const now = Date.now();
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
  const entry = toLedgerRow(campaign.id, {
    seq,
    at: now,
    item: key,
    orderNo: order.no,
    reason: "order",
    change,
    after,
    requestId: null,
  });
  return { order, entry, after };
}
