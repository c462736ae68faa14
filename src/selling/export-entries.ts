import { findContacts } from "../access/identity/shoppers.ts";
import type { Campaign } from "../core/campaign.ts";
import type { Engine } from "../engine/engine.ts";
import type { Export } from "../sheets/exports/export.ts";
import { ExportFormat } from "../sheets/exports/format.ts";
import type { Period } from "../sheets/exports/period.ts";
import { listItems } from "../store/items.ts";
import { showEntries } from "./read-entries.ts";
import { entryTable } from "./tables/entries.ts";

export function entriesExport(engine: Engine, campaign: Campaign, isWanted: Period): Export {
  const format = new ExportFormat(campaign);
  return {
    name: `entries-${campaign.id}`,
    columns: [
      ...["id", "createdAt", "list", "userId", "name", "contact", "item", "itemName"],
      ...["priceType", "quantity", "status", "reason", "rank", "orderNo"],
    ],
    async *records(session) {
      const items = await listItems(session, campaign.id);
      const names = new Map(items.map(({ key, name }) => [key, name]));
      for await (const page of entryTable.all(session, campaign.id)) {
        const entries = page.filter(({ createdAt }) => isWanted(createdAt));
        const contacts = await findContacts(session, entries);
        const shown = await showEntries(session, engine, campaign, entries);
        for (const [index, { userId, item, createdAt, request }] of entries.entries()) {
          yield {
            ...shown[index],
            createdAt: format.time(createdAt),
            name: request.buyerName,
            contact: contacts.get(userId),
            itemName: names.get(item),
            priceType: request.lines[0]?.priceType,
            // A spreadsheet would round it as a number.
            rank: shown[index]?.rank?.toString(),
          };
        }
      }
    },
  };
}
