import Type from "typebox";
import { priceWarnings } from "../../http/publishing/price-warnings.ts";
import { emptyItems, itemsMissing, missingLimit } from "../../http/publishing/warnings.ts";
import { defineKind } from "../../ops/whole-kind.ts";
import { trackingImporter } from "../../sheets/imports/import-tracking.ts";
import { auditBargains } from "./audit.ts";
import { bargainsRoute } from "./export.ts";
import { offerImporter } from "./import-offers.ts";
import { bargainNotices } from "./notices.ts";
import { bargainRecordsOf } from "./person.ts";
import { bargaining } from "./rehearsal.ts";
import { retimingLane } from "./retiming.ts";
import { adminBargainRoutes } from "./routes/admin-routes.ts";
import { bargainPageRoute } from "./routes/link-preview.ts";
import { crowdBargainRoutes, myBargainRoutes, publicBargainRoutes } from "./routes/shop-routes.ts";
import { tieOf } from "./rules/bargain.ts";
import { bargainRulebook } from "./rules/commands.ts";
import {
  BargainTieOut,
  bargainConditions,
  bargainItemFields,
  bargainPersonFields,
  bargainRules,
} from "./schemas.ts";
import { bargainTable, helpTable } from "./tables.ts";
import type { BargainTypes } from "./types.ts";

export const bargain = defineKind<BargainTypes>({
  ...bargainRulebook,
  tables: { bargains: bargainTable, helps: helpTable },
  audit: auditBargains,
  lanes: (engine) => [retimingLane(engine)],

  fields: {
    rules: bargainRules,
    newItem: bargainItemFields,
    itemEdit: bargainItemFields,
    item: bargainItemFields,
    order: { bargain: Type.Optional(BargainTieOut) },
    person: bargainPersonFields,
  },
  requiredOfItem: ["floorPrice", "cuts"],
  conditions: bargainConditions,
  presentOrder: (order) => ({ bargain: tieOf(order) }),
  recordsOf: bargainRecordsOf,
  routes: {
    pages: [bargainPageRoute],
    viewers: [publicBargainRoutes],
    crowd: [crowdBargainRoutes],
    shoppers: [myBargainRoutes],
    operators: [adminBargainRoutes, bargainsRoute],
  },

  notices: bargainNotices,
  imports: { items: offerImporter, tracking: trackingImporter },
  warnings: [
    priceWarnings,
    itemsMissing,
    emptyItems(),
    missingLimit<BargainTypes>(
      "unlimited_helps",
      "One person can help any number of bargains a day. Set rules.helpsPerDay.",
      (rules) => rules.helpsPerDay === null,
    ),
    missingLimit<BargainTypes>(
      "unlimited_bargains",
      "One person can start any number of bargains. Set rules.bargainsPerUser.",
      (rules) => rules.bargainsPerUser === null,
    ),
  ],
  rehearsal: { script: bargaining },
  demo: async () => (await import("./demo.ts")).demo,
});
