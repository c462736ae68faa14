import { findContacts } from "../../access/identity/shoppers.ts";
import { ownerNameOf } from "../../access/identity/user-activity.ts";
import type { Campaign } from "../../core/campaign.ts";
import type { Kinds } from "../../core/kinds.ts";
import type { LedgerEntry } from "../../core/ledger.ts";
import { type Order, type OrderLine, refundedAmount } from "../../core/order.ts";
import { findReceipts } from "../../payments/receipts.ts";
import { Address } from "../../schemas/order.ts";
import { findItemNames } from "../../store/item-names.ts";
import { findItems } from "../../store/items.ts";
import { listLedger } from "../../store/ledger.ts";
import { allOrders } from "../../store/orders.ts";
import { inPages } from "../../store/page.ts";
import type { Session } from "../../store/session.ts";
import type { KindSheets } from "../kind-sheets.ts";
import { chargeCells, chargeColumns } from "./charges.ts";
import type { Export } from "./export.ts";
import { ExportFormat, moneyColumns } from "./format.ts";
import type { Period } from "./period.ts";

export function ordersExport(
  kinds: Kinds<KindSheets>,
  campaign: Campaign,
  isWanted: Period,
): Export {
  const format = new ExportFormat(campaign);
  const own = kinds.all.flatMap(({ orderColumns = {} }) => Object.entries(orderColumns));
  return {
    name: `orders-${campaign.id}`,
    columns: [
      ...["no", "userId", "name", "contact", "status"],
      ...[...moneyColumns("total", "totalRefunded"), "currency", "createdAt"],
      ...["paidAt", "provider", "transactionId", "reference"],
      ...["items", "quantity", "itemKeys", ...own.map(([name]) => name)],
      ...[...Object.keys(Address.properties), "note", "trackingNumber", "carrier"],
      ...[...chargeColumns, "code", "priceTypes", "options", "metadata"],
    ],
    async *records(session) {
      for await (const page of allOrders(session, campaign.id)) {
        const orders = page.filter(({ createdAt }) => isWanted(createdAt));
        const contacts = await findContacts(session, orders);
        const receipts = await findReceipts(session, orders);
        const options = await findOptions(session, campaign, orders);
        for (const order of orders) {
          const [lines, refunded] = [linesToSend(order), refundedAmount(order)];
          const receipt = receipts.get(order.no);
          yield {
            no: order.no,
            userId: order.userId,
            name: ownerNameOf(kinds, order),
            contact: contacts.get(order.userId),
            status: order.status,
            total: format.money(order.amount),
            totalMinor: order.amount,
            totalRefunded: format.money(refunded),
            totalRefundedMinor: refunded,
            currency: order.currency,
            createdAt: format.time(order.createdAt),
            paidAt: format.time(receipt?.paidAt),
            provider: receipt?.provider,
            transactionId: receipt?.transactionId,
            reference: receipt?.reference,
            items: lines.map(describeLine).join("; "),
            quantity: lines.reduce((sum, { quantity }) => sum + quantity, 0),
            itemKeys: lines.map(({ item }) => item).join("; "),
            ...Object.fromEntries(own.map(([name, cellOf]) => [name, cellOf(order)])),
            note: order.note,
            trackingNumber: order.trackingNumber,
            carrier: order.carrier,
            code: order.promoCode,
            priceTypes: ofEachLine(lines.map(({ priceType }) => priceType)),
            options: ofEachLine(lines.map(({ item }) => options.get(item))),
            metadata: order.metadata && JSON.stringify(order.metadata),
            ...chargeCells(order, format),
            ...order.address,
          };
        }
      }
    },
  };
}

function describeLine({ name, priceTypeName, quantity }: OrderLine): string {
  return `${name}${priceTypeName ? ` (${priceTypeName})` : ""} × ${quantity}`;
}

/** A line that has none keeps its place. */
function ofEachLine(texts: readonly (string | undefined)[]): string | undefined {
  return texts.some(Boolean) ? texts.join("; ") : undefined;
}

/** By item key, such as `Colour: Red, Size: 42`. */
async function findOptions(
  session: Session,
  { id, products }: Campaign,
  orders: readonly Order[],
): Promise<Map<string, string>> {
  if (products.length === 0 || orders.length === 0) return new Map();
  const keys = new Set(orders.flatMap(({ lines }) => lines.map(({ item }) => item)));
  const items = await findItems(session, id, [...keys]);
  return new Map(
    items.map(({ key, options }) => {
      const pairs = Object.entries(options ?? {}).map((pair) => pair.join(": "));
      return [key, pairs.join(", ")];
    }),
  );
}

/** The export is the packing list, so what was refunded from an order that goes on is not on it. */
function linesToSend({ status, lines }: Order): Order["lines"] {
  if (status === "refunded") return lines;
  return lines
    .map((line) => (line.refunded ? { ...line, quantity: line.quantity - line.refunded } : line))
    .filter(({ quantity }) => quantity > 0);
}

export function ledgerExport(campaign: Campaign, isWanted: Period): Export {
  const format = new ExportFormat(campaign);
  return {
    name: `ledger-${campaign.id}`,
    columns: [
      ...["seq", "at", "item", "itemName", "orderNo", "reason"],
      ...["availableChange", "heldChange", "soldChange"],
      ...["total", "available", "held", "sold", "seats"],
    ],
    async *records(session) {
      for await (const page of inPages<LedgerEntry>((last, limit) =>
        listLedger(session, campaign.id, { after: last?.seq ?? 0, limit }),
      )) {
        const entries = page.filter(({ at }) => isWanted(at));
        const nameOf = await findItemNames(session, campaign.id, entries);
        for (const { seq, at, item, orderNo, reason, change, after, seats } of entries) {
          yield {
            seq,
            at: format.time(at),
            item,
            itemName: nameOf(item),
            orderNo,
            reason,
            availableChange: change.available,
            heldChange: change.held,
            soldChange: change.sold,
            seats: seats?.join("; "),
            ...after,
          };
        }
      }
    },
  };
}
