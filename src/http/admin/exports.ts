import type { Campaign } from "../../domain/campaign.ts";
import type { LedgerEntry } from "../../domain/ledger.ts";
import { refundedAmount, unrefundedLines } from "../../domain/order.ts";
import { taskKeyOf, workOf } from "../../domain/tasks/work.ts";
import { nameOn, placesOf } from "../../domain/ticketing/places.ts";
import type { Keyring } from "../../identity/vault.ts";
import { listLedger } from "../../store/ledger.ts";
import { allOrders } from "../../store/orders.ts";
import { inPages } from "../../store/page.ts";
import { revealDocument } from "../../ticketing/documents.ts";
import { iso } from "../schemas/fields.ts";
import { Address } from "../schemas/order.ts";
import type { Export } from "./send-csv.ts";

export function ordersExport({ id }: Campaign): Export {
  return {
    name: `orders-${id}`,
    columns: [
      ...["no", "userId", "status", "amount", "currency", "createdAt", "items", "quantity"],
      ...Object.keys(Address.properties),
      ...["note", "trackingNumber", "refunded"],
    ],
    async *records(session) {
      for await (const page of allOrders(session, id)) {
        for (const order of page) {
          // It is the packing list, so what was refunded from an order that goes on must not be on it.
          const lines = order.status === "refunded" ? order.lines : unrefundedLines(order);
          yield {
            ...order,
            ...order.address,
            refunded: refundedAmount(order),
            createdAt: iso(order.createdAt),
            items: lines.map(({ item, quantity }) => `${item} × ${quantity}`).join("; "),
            quantity: lines.reduce((sum, { quantity }) => sum + quantity, 0),
          };
        }
      }
    },
  };
}

export function ledgerExport({ id }: Campaign): Export {
  return {
    name: `ledger-${id}`,
    columns: [
      ...["seq", "at", "item", "orderNo", "reason", "availableChange", "heldChange", "soldChange"],
      ...["total", "available", "held", "sold", "seats"],
    ],
    async *records(session) {
      for await (const page of inPages<LedgerEntry>((last, limit) =>
        listLedger(session, id, { after: last?.seq ?? 0, limit }),
      )) {
        for (const { at, change, after, seats, ...entry } of page) {
          const changes = {
            availableChange: change.available,
            heldChange: change.held,
            soldChange: change.sold,
          };
          yield { ...entry, ...changes, ...after, at: iso(at), seats: seats?.join("; ") };
        }
      }
    },
  };
}

/** One row for each ticket that stands. Given the keyring, documents are whole. */
export function attendeesExport({ id }: Campaign, keyring?: Keyring): Export {
  return {
    name: `attendees-${id}`,
    columns: [
      "code",
      "name",
      "document",
      "item",
      "section",
      "row",
      "number",
      "seatKind",
      "orderNo",
      "userId",
      "usedAt",
    ],
    guarded: { code: "tickets:codes" },
    async *records(session) {
      for await (const page of allOrders(session, id)) {
        for (const order of page) {
          for (const place of placesOf(order)) {
            const { code, item, seat, holder, admission, isRefunded } = place;
            if (code === undefined || isRefunded) continue;
            const whole = keyring && holder && revealDocument(keyring, holder);
            yield {
              ...seat,
              seatKind: seat?.kind,
              code: inGroups(code),
              name: nameOn(order, place),
              document: whole ? inGroups(whole) : holder?.masked,
              item,
              orderNo: order.no,
              userId: order.userId,
              usedAt: admission && iso(admission.at),
            };
          }
        }
      }
    },
  };
}

/** One row for each approved task. */
export function earningsExport({ id }: Campaign): Export {
  return {
    name: `earnings-${id}`,
    columns: ["userId", "name", "task", "title", "amount", "currency", "approvedAt", "no"],
    async *records(session) {
      for await (const page of allOrders(session, id)) {
        for (const order of page.filter((each) => each.status === "fulfilled" && workOf(each))) {
          const approvedAt = iso(order.history.at(-1)?.at ?? order.createdAt);
          yield {
            ...order,
            name: workOf(order)?.name,
            task: taskKeyOf(order),
            title: order.lines[0]?.name,
            approvedAt,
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
