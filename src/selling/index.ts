// What sales and ticketing share. Each spreads these into its own declaration.

import Type from "typebox";
import { allOf } from "../engine/audit/kind-audit.ts";
import type { Kind } from "../ops/whole-kind.ts";
import { choice } from "../schemas/fields.ts";
import { pageCounters } from "../store/counters.ts";
import { pagesTable } from "../store/pages-table.ts";
import { auditLists } from "./audit-lists.ts";
import { auditCodesAndRounds } from "./audit-sales.ts";
import { beaconLane } from "./beacon/lane.ts";
import { promoCodeImporter } from "./import-codes.ts";
import { sellingMessages } from "./messages.ts";
import { sellingNotices, sellingRecordEvents } from "./notices.ts";
import { openingCalendarRoute } from "./routes/calendar-route.ts";
import { promoCodeRoutes, promoCodesExportRoute } from "./routes/code-routes.ts";
import { ballotRoutes, crowdEntryRoute, myEntryRoutes } from "./routes/entry-routes.ts";
import { entriesExportRoute, listAdminRoutes } from "./routes/list-admin-routes.ts";
import { quoteRoutes } from "./routes/quote-routes.ts";
import { reminderRoutes } from "./routes/reminder-routes.ts";
import { codeFaults } from "./rules/use-code.ts";
import { entryPagesTable, entryTable } from "./tables/entries.ts";
import { promoCodeTable } from "./tables/promo-codes.ts";
import { queueTable } from "./tables/queue.ts";

export const sellingTables = {
  promoCodes: promoCodeTable,
  entries: entryTable,
  queue: queueTable,
  entryPages: entryPagesTable,
  counterPages: pagesTable("counters", pageCounters),
};

export const auditSelling = allOf(auditCodesAndRounds, auditLists);

export const sellingWords = {
  notices: sellingNotices,
  messages: sellingMessages,
  recordEvents: sellingRecordEvents,
  ineligibilities: ["not_registered"],
};

export const ballotWork: Pick<Kind, "lanes" | "commandLine"> = {
  lanes: (engine, settings) => [beaconLane(engine, settings)],
  commandLine: {
    "verify-ballot": async () => (await import("./verify/command.ts")).verifyBallotCommand,
  },
};

export const sellingRoutes = {
  viewers: [ballotRoutes, openingCalendarRoute],
  crowd: [crowdEntryRoute],
  shoppers: [quoteRoutes, myEntryRoutes, reminderRoutes],
  operators: [promoCodeRoutes, promoCodesExportRoute, listAdminRoutes, entriesExportRoute],
};

export const sellingImports = { "promo-codes": promoCodeImporter };

export const sellingProblemFields = {
  codeFault: Type.Optional(choice(codeFaults)),
  entryId: Type.Optional(Type.String({ description: "The entry that the person already has." })),
};
