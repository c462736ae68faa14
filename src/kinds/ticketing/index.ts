import Type from "typebox";
import { Refused, refuseField } from "../../core/refusal.ts";
import { allOf } from "../../engine/audit/kind-audit.ts";
import { priceWarnings } from "../../http/publishing/price-warnings.ts";
import { emptyItems, itemsMissing } from "../../http/publishing/warnings.ts";
import { defineKind } from "../../ops/whole-kind.ts";
import { iso, nullable, orNull, text } from "../../schemas/fields.ts";
import {
  auditSelling,
  ballotWork,
  sellingImports,
  sellingProblemFields,
  sellingRoutes,
  sellingTables,
  sellingWords,
} from "../../selling/index.ts";
import { sellingWarnings } from "../../selling/warnings.ts";
import { trackingImporter } from "../../sheets/imports/import-tracking.ts";
import { auditSeats } from "./audit.ts";
import { auditTransfers } from "./audit-transfers.ts";
import { auditBoxOffice, boxOfficeRoutes, saleTable } from "./box-office/index.ts";
import { changeNotice } from "./change-notice.ts";
import { attendeeDocumentsRoute, attendeesRoute } from "./export.ts";
import { seatImporter } from "./import-seats.ts";
import { tierImporter } from "./import-tiers.ts";
import { prepareTiers } from "./new-items.ts";
import { ticketingPermissions } from "./permissions.ts";
import { readTicketOrder, ticketOrderFields } from "./read-order.ts";
import { ticketingRehearsal } from "./rehearsal.ts";
import { restoreUsedPlaces } from "./restore-used-places.ts";
import { doorRoutes } from "./routes/door-routes.ts";
import { gateRoutes } from "./routes/gate-routes.ts";
import { orderTicketRoutes } from "./routes/order-ticket-routes.ts";
import { adminPdfRoute, myPdfRoute } from "./routes/pdf-routes.ts";
import { scanRoutes } from "./routes/scan-routes.ts";
import { seatRoutes } from "./routes/seat-routes.ts";
import { programmeRoute, ticketingRoutes } from "./routes/shop-routes.ts";
import { showRoutes } from "./routes/show-routes.ts";
import { ticketRoutes } from "./routes/ticket-routes.ts";
import { transferPreviewRoute, transferRoutes } from "./routes/transfer-routes.ts";
import { ticketingRulebook } from "./rules/commands.ts";
import { layoutIdOf } from "./rules/layout.ts";
import { ownersOf } from "./rules/owners.ts";
import { ticketingProblemFields } from "./schemas/door.ts";
import { sharedRecordFields } from "./schemas/shared-records.ts";
import {
  presentPlaces,
  SeatsIn,
  ticketingConditions,
  ticketingOrderFields,
  ticketingRules,
} from "./schemas/tickets.ts";
import { transferredEvent } from "./schemas/transfers.ts";
import { seatingOf } from "./seating.ts";
import { postersAmong, showsOf } from "./shows.ts";
import { doorChangeTable } from "./tables/door-changes.ts";
import { sweepLayouts } from "./tables/layouts.ts";
import { receiptTable } from "./tables/receipts.ts";
import { scanTable } from "./tables/scans.ts";
import { seatMapTable, warmLayout } from "./tables/seat-maps.ts";
import { ticketTable } from "./tables/tickets.ts";
import { ticketMessages } from "./ticket-messages.ts";
import { ticketPasses } from "./ticket-passes.ts";
import type { TicketingTypes } from "./types.ts";

export const ticketing = defineKind<TicketingTypes>({
  ...ticketingRulebook,
  ...ticketingPermissions,
  ...sellingWords,
  ...ballotWork,
  tables: {
    seatMap: seatMapTable,
    tickets: ticketTable,
    receipts: receiptTable,
    scans: scanTable,
    doorChanges: doorChangeTable,
    boxOfficeSales: saleTable,
    ...sellingTables,
  },
  picturesInUse: postersAmong,
  sweep: sweepLayouts,
  audit: allOf(auditSeats, auditTransfers, auditBoxOffice, auditSelling),
  warm: warmLayout,

  fields: {
    rules: ticketingRules,
    campaignEdit: {
      showId: Type.Optional(
        orNull(text(1, 64), { description: "For a performance: the show that it belongs to." }),
      ),
    },
    newItem: { seats: Type.Optional(SeatsIn) },
    newOrder: ticketOrderFields,
    campaign: {
      showId: nullable(Type.String()),
      movedAt: Type.Optional(
        Type.String({
          format: "date-time",
          description: "When a published performance's time or venue last changed.",
        }),
      ),
      layoutId: nullable(
        Type.String({ description: "Names the present seats of a performance that has any." }),
      ),
    },
    item: {
      seated: Type.Optional(Type.Boolean({ description: "True for a tier that has seats." })),
    },
    order: ticketingOrderFields,
    problem: { ...ticketingProblemFields, ...sellingProblemFields },
    ...sharedRecordFields,
  },
  // A tier has no stock until its seats come.
  defaultStock: 0,
  readItem: (fields, stock) => ("seats" in fields && !stock ? { seated: true } : {}),
  prepareItems: prepareTiers,
  readOrder: readTicketOrder,
  async checkCampaign({ engine }, { showId }: { showId?: string | null }) {
    if (showId && !(await showsOf(engine).exists(showId)))
      throw new Refused(refuseField("showId", "must be the id of a show"));
  },
  finishCopy: async ({ engine }, original) => [
    ...(await seatingOf(engine).copyFrom(original)),
    ...(await engine.store.read((session) => restoreUsedPlaces(session, original))),
  ],
  presentCampaign: (performance) => ({
    showId: performance.showId,
    movedAt: performance.details.movedAt && iso(performance.details.movedAt),
    layoutId: layoutIdOf(performance) || null,
  }),
  presentOrder: presentPlaces,
  routes: {
    ...sellingRoutes,
    anyone: [programmeRoute, transferPreviewRoute],
    shoppers: [...sellingRoutes.shoppers, transferRoutes, myPdfRoute],
    viewers: [ticketingRoutes, ...sellingRoutes.viewers],
    operators: [
      ...sellingRoutes.operators,
      showRoutes,
      seatRoutes,
      ticketRoutes,
      orderTicketRoutes,
      doorRoutes,
      gateRoutes,
      scanRoutes,
      adminPdfRoute,
      ...boxOfficeRoutes,
      attendeesRoute,
      attendeeDocumentsRoute,
    ],
  },

  orderMessages: ticketMessages,
  // Until it is paid for, an order has no tickets.
  holdersOf: (order) => (order.status === "held" ? [order] : ownersOf(order)),
  changeNotice,
  recordEvents: { ...sellingWords.recordEvents, "ticket.transferred": transferredEvent },
  conditions: ticketingConditions,
  passes: ticketPasses,
  webhookSwitches: { ticketCodes: "tickets:codes" },
  refundReasons: {
    performance_over: {
      en: "Your payment arrived too late for the performance.",
      "zh-CN": "原因：付款到账时演出已开始，且售票已结束。",
    },
  },
  imports: {
    items: tierImporter,
    seats: seatImporter,
    tracking: trackingImporter,
    ...sellingImports,
  },
  warnings: [
    priceWarnings,
    itemsMissing,
    ...sellingWarnings,
    emptyItems("no_seats", "seats or standing places on sale"),
  ],
  rehearsal: ticketingRehearsal,
  demo: async () => (await import("./demo.ts")).demo,
});
