import { findContacts } from "../../access/identity/shoppers.ts";
import type { Campaign } from "../../core/campaign.ts";
import { exportRoute } from "../../http/admin/export-routes.ts";
import type { Export } from "../../sheets/exports/export.ts";
import { ExportFormat } from "../../sheets/exports/format.ts";
import type { Period } from "../../sheets/exports/period.ts";
import { allOrders } from "../../store/orders.ts";
import type { Keyring } from "../../store/vault.ts";
import { revealDocument } from "./documents.ts";
import { inGroups } from "./in-groups.ts";
import { ownerOf, ownersOf } from "./rules/owners.ts";
import { lineOf, nameOn, placesOf } from "./rules/places.ts";
import { tierOf } from "./schemas/door.ts";

/** One row for each valid ticket. Given the keyring, document numbers are shown in full. */
function attendeesExport(campaign: Campaign, isWanted: Period, keyring?: Keyring): Export {
  const format = new ExportFormat(campaign);
  return {
    name: `attendees-${campaign.id}`,
    columns: [
      ...["code", "name", "document", "item", "itemName", "section", "row", "number"],
      ...["seatKind", "priceType", "orderNo", "userId", "contact", "orderedAt", "usedAt"],
    ],
    guarded: { code: "tickets:codes" },
    async *records(session) {
      for await (const page of allOrders(session, campaign.id)) {
        const orders = page.filter(({ createdAt }) => isWanted(createdAt));
        const contacts = await findContacts(
          session,
          orders.flatMap((order) => ownersOf(order)),
        );
        for (const order of orders) {
          for (const place of placesOf(order)) {
            const { code, item, seat, holder, admission, isRefunded } = place;
            if (code === undefined || isRefunded) continue;
            const { userId } = ownerOf(order, place);
            const whole = keyring && holder && revealDocument(keyring, holder);
            yield {
              seatKind: seat?.kind,
              code: inGroups(code),
              name: nameOn(order, place),
              document: whole ? inGroups(whole) : holder?.masked,
              item,
              itemName: tierOf(order, place),
              priceType: lineOf(order, place)?.priceTypeName,
              section: seat?.section,
              row: seat?.row,
              number: seat?.number,
              orderNo: order.no,
              userId,
              contact: contacts.get(userId),
              orderedAt: format.time(order.createdAt),
              usedAt: format.time(admission?.at),
            };
          }
        }
      }
    },
  };
}

export const attendeesRoute = exportRoute({
  name: "attendees",
  operationId: "exportAttendees",
  summary: "A performance's tickets, with documents masked",
  make: (campaign, period) => attendeesExport(campaign, period),
});

export const attendeeDocumentsRoute = exportRoute({
  name: "attendees-with-documents",
  operationId: "exportAttendeeDocuments",
  summary: "A performance's tickets, with whole document numbers",
  config: { needs: "orders:read", alsoNeeds: "access:manage" },
  make: async (campaign, period, { vault }) =>
    attendeesExport(campaign, period, await vault.open()),
});
