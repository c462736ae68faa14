import type { KindName } from "../../core/kinds.ts";
import { chanceImporter } from "../../kinds/draw/import-chances.ts";
import { codeImporter } from "../../kinds/draw/import-codes.ts";
import { taskImporter } from "../../kinds/tasks/import-tasks.ts";
import { seatImporter } from "../../kinds/ticketing/import-seats.ts";
import {
  bargainColumns,
  itemColumns,
  itemImporter,
  prizeColumns,
  tierColumns,
} from "./import-items.ts";
import type { ImportName } from "./import-names.ts";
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
