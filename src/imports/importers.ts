import type { KindName } from "../domain/kinds.ts";
import { chanceImporter } from "./import-chances.ts";
import { codeImporter } from "./import-codes.ts";
import {
  bargainColumns,
  itemColumns,
  itemImporter,
  prizeColumns,
  tierColumns,
} from "./import-items.ts";
import type { ImportName } from "./import-names.ts";
import { seatImporter } from "./import-seats.ts";
import { taskImporter } from "./import-tasks.ts";
import { trackingImporter } from "./import-tracking.ts";
import type { Importer } from "./importer.ts";

/** What each kind of campaign can import. */
export const importers: Record<KindName, Partial<Record<ImportName, Importer>>> = {
  sale: { items: itemImporter(itemColumns), tracking: trackingImporter },
  ticketing: {
    items: itemImporter(tierColumns),
    seats: seatImporter,
    tracking: trackingImporter,
  },
  tasks: { items: taskImporter },
  bargain: { items: itemImporter(bargainColumns), tracking: trackingImporter },
  draw: {
    items: itemImporter(prizeColumns),
    codes: codeImporter,
    chances: chanceImporter,
    tracking: trackingImporter,
  },
};
