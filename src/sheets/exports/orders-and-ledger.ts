import { findContacts } from "../../access/identity/shoppers.ts";
import { ownerNameOf } from "../../access/identity/user-activity.ts";
import type { Campaign } from "../../core/campaign.ts";
import type { LedgerEntry } from "../../core/ledger.ts";
import { type Order, refundedAmount } from "../../core/order.ts";
import type { Export } from "../../http/admin/send-csv.ts";
import { awardOf } from "../../kinds/draw/rules/prize.ts";
import { taskKeyOf, workOf } from "../../kinds/tasks/rules/work.ts";
import { revealDocument } from "../../kinds/ticketing/documents.ts";
import { nameOn, placesOf } from "../../kinds/ticketing/rules/places.ts";
import { findReceipts } from "../../payments/receipts.ts";
import { Address } from "../../schemas/order.ts";
import { findItemNames } from "../../store/item-names.ts";
import { listLedger } from "../../store/ledger.ts";
import { allOrders } from "../../store/orders.ts";
import { inPages } from "../../store/page.ts";
import type { Keyring } from "../../store/vault.ts";
import { ExportFormat, moneyColumns } from "./format.ts";
import type { Period } from "./period.ts";

export function ordersExport(campaign: Campaign, isWanted: Period): Export {
  const format = new ExportFormat(campaign);
  return {
    name: `orders-${campaign.id}`,
    columns: [
      ...["no", "userId", "name", "contact", "status"],
      ...[...moneyColumns("total", "totalRefunded"), "currency", "createdAt"],
      ...["paidAt", "provider", "transactionId", "reference"],
      ...["items", "quantity", "itemKeys", "delivery"],
      ...[...Object.keys(Address.properties), "note", "trackingNumber"],
    ],
    async *records(session) {
      for await (const page of allOrders(session, campaign.id)) {
        const orders = page.filter(({ createdAt }) => isWanted(createdAt));
        const contacts = await findContacts(session, orders);
        const receipts = await findReceipts(session, orders);
        for (const order of orders) {
          const [lines, refunded] = [linesToSend(order), refundedAmount(order)];
          const receipt = receipts.get(order.no);
          yield {
            no: order.no,
            userId: order.userId,
            name: ownerNameOf(order),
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
            items: lines.map(({ name, quantity }) => `${name} × ${quantity}`).join("; "),
            quantity: lines.reduce((sum, { quantity }) => sum + quantity, 0),
            itemKeys: lines.map(({ item }) => item).join("; "),
            delivery: awardOf(order)?.delivery,
            note: order.note,
            trackingNumber: order.trackingNumber,
            ...order.address,
          };
        }
      }
    },
  };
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

/** One row for each ticket that stands. Given the keyring, documents are whole. */
export function attendeesExport(campaign: Campaign, isWanted: Period, keyring?: Keyring): Export {
  const format = new ExportFormat(campaign);
  return {
    name: `attendees-${campaign.id}`,
    columns: [
      ...["code", "name", "document", "item", "itemName", "section", "row", "number"],
      ...["seatKind", "orderNo", "userId", "contact", "orderedAt", "usedAt"],
    ],
    guarded: { code: "tickets:codes" },
    async *records(session) {
      for await (const page of allOrders(session, campaign.id)) {
        const orders = page.filter(({ createdAt }) => isWanted(createdAt));
        const contacts = await findContacts(session, orders);
        for (const order of orders) {
          for (const place of placesOf(order)) {
            const { code, item, seat, holder, admission, isRefunded } = place;
            if (code === undefined || isRefunded) continue;
            const whole = keyring && holder && revealDocument(keyring, holder);
            yield {
              seatKind: seat?.kind,
              code: inGroups(code),
              name: nameOn(order, place),
              document: whole ? inGroups(whole) : holder?.masked,
              item,
              itemName: order.lines.find((line) => line.item === item)?.name,
              section: seat?.section,
              row: seat?.row,
              number: seat?.number,
              orderNo: order.no,
              userId: order.userId,
              contact: contacts.get(order.userId),
              orderedAt: format.time(order.createdAt),
              usedAt: format.time(admission?.at),
            };
          }
        }
      }
    },
  };
}

/** One row for each approved task. */
export function earningsExport(campaign: Campaign, isWanted: Period): Export {
  const format = new ExportFormat(campaign);
  const approvedAt = (order: Order): number => order.history.at(-1)?.at ?? order.createdAt;
  return {
    name: `earnings-${campaign.id}`,
    columns: [
      ...["userId", "name", "contact", "task", "title"],
      ...[...moneyColumns("reward"), "currency", "approvedAt", "no"],
    ],
    async *records(session) {
      for await (const page of allOrders(session, campaign.id)) {
        const orders = page.filter(
          (order) => order.status === "fulfilled" && workOf(order) && isWanted(approvedAt(order)),
        );
        const contacts = await findContacts(session, orders);
        for (const order of orders) {
          yield {
            userId: order.userId,
            name: ownerNameOf(order),
            contact: contacts.get(order.userId),
            task: taskKeyOf(order),
            title: order.lines[0]?.name,
            reward: format.money(order.amount),
            rewardMinor: order.amount,
            currency: order.currency,
            approvedAt: format.time(approvedAt(order)),
            no: order.no,
          };
        }
      }
    },
  };
}

/** Excel would round eighteen digits in a row, and drop leading zeros. */
function inGroups(text: string): string {
  return text.replace(/.{4}(?=.)/g, "$& ");
}
