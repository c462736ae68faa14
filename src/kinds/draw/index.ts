import Type from "typebox";
import type { Item } from "../../core/item.ts";
import { emptyItems, itemsMissing, missingLimit } from "../../http/publishing/warnings.ts";
import { defineKind } from "../../ops/whole-kind.ts";
import { trackingImporter } from "../../sheets/imports/import-tracking.ts";
import { auditDraws } from "./audit.ts";
import { drawsRoute } from "./export.ts";
import { chanceImporter } from "./import-chances.ts";
import { codeImporter } from "./import-codes.ts";
import { prizeImporter } from "./import-prizes.ts";
import { drawNotices } from "./notices.ts";
import { drawRecordsOf } from "./person.ts";
import { drawRehearsal } from "./rehearsal.ts";
import { adminDrawRoutes } from "./routes/admin-routes.ts";
import { crowdDrawRoute, myDrawRoutes, publicDrawRoutes } from "./routes/shop-routes.ts";
import { drawRulebook } from "./rules/commands.ts";
import { awardOf, prizeOf } from "./rules/prize.ts";
import {
  AwardOut,
  drawConditions,
  drawPersonFields,
  drawRules,
  presentAward,
  prizeFields,
} from "./schemas.ts";
import { drawTable, grantTable } from "./tables/draws.ts";
import { codeTable } from "./tables/prize-codes.ts";
import type { DrawTypes } from "./types.ts";

const isCode = (item: Item): boolean => prizeOf(item).delivery === "code";

export const draw = defineKind<DrawTypes>({
  ...drawRulebook,
  tables: { draws: drawTable, grants: grantTable, codes: codeTable },
  audit: auditDraws,

  fields: {
    rules: drawRules,
    newItem: prizeFields,
    itemEdit: prizeFields,
    item: prizeFields,
    order: { prize: Type.Optional(AwardOut) },
    person: drawPersonFields,
  },
  defaultStock: 0,
  requiredOfItem: ["oddsPpm"],
  unusedOfItem: ["perUserLimit"],
  conditions: drawConditions,
  presentOrder: (order) => ({ prize: presentAward(order) }),
  recordsOf: drawRecordsOf,
  routes: {
    viewers: [publicDrawRoutes],
    crowd: [crowdDrawRoute],
    shoppers: [myDrawRoutes],
    operators: [adminDrawRoutes, drawsRoute],
  },

  notices: drawNotices,
  imports: {
    items: prizeImporter,
    codes: codeImporter,
    chances: chanceImporter,
    tracking: trackingImporter,
  },
  orderColumns: { delivery: (order) => awardOf(order)?.delivery },
  warnings: [
    itemsMissing,
    emptyItems("no_stock", "stock", (item) => !isCode(item)),
    emptyItems("no_codes", "codes", isCode),
    missingLimit<DrawTypes>(
      "unlimited_chances",
      "One person can draw until every prize is gone. Set rules.chancesPerDay or rules.chancesTotal.",
      (rules) => rules.chancesPerDay === null && typeof rules.chancesTotal !== "number",
    ),
  ],
  rehearsal: drawRehearsal,
  commandLine: {
    "verify-draw": async (kinds) => (await import("./verify-command.ts")).verifyDrawCommand(kinds),
  },
  demo: async () => (await import("./demo.ts")).demo,
});
