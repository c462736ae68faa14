import { countedGoods } from "../../core/goods.ts";
import { listedItems } from "../../core/inventory.ts";
import { sharedCommands } from "../../core/rules/shared-commands.ts";
import { features } from "../../core/selling-terms.ts";
import { unpaidHoldDefaults } from "../../core/unpaid-holds.ts";
import { priceWarnings } from "../../http/publishing/price-warnings.ts";
import { emptyItems, itemsMissing } from "../../http/publishing/warnings.ts";
import { buying } from "../../ops/rehearsal/crowd/buying.ts";
import { madeUpAddress } from "../../ops/rehearsal/crowd/shoppers.ts";
import { defineKind } from "../../ops/whole-kind.ts";
import { addressTerm, paymentTerms } from "../../schemas/sale-terms.ts";
import {
  auditSelling,
  ballotWork,
  sellingImports,
  sellingProblemFields,
  sellingRoutes,
  sellingTables,
  sellingWords,
} from "../../selling/index.ts";
import { sellingCommands } from "../../selling/rules/commands.ts";
import { sellingGoods } from "../../selling/rules/sell.ts";
import type { SellingTypes } from "../../selling/rules/types.ts";
import { sellingWarnings } from "../../selling/warnings.ts";
import { itemImporter, soldItemColumns } from "../../sheets/imports/import-items.ts";
import { trackingImporter } from "../../sheets/imports/import-tracking.ts";

const rules = { ...addressTerm, ...paymentTerms };

/** A flash sale: counted stock, first come, first served. */
export const sale = defineKind<SellingTypes>({
  name: "sale",
  commands: { ...sharedCommands, ...sellingCommands },
  features,
  goods: sellingGoods(countedGoods),
  inventory: listedItems,
  defaults: unpaidHoldDefaults,
  ...sellingWords,
  ...ballotWork,
  tables: sellingTables,
  audit: auditSelling,
  fields: { rules, problem: sellingProblemFields },
  routes: sellingRoutes,
  imports: { items: itemImporter(soldItemColumns), tracking: trackingImporter, ...sellingImports },
  warnings: [
    priceWarnings,
    itemsMissing,
    // People can wait for stock that has yet to come.
    emptyItems("no_stock", "stock", (_item, { waitlist }) => waitlist === null),
    ...sellingWarnings,
  ],
  rehearsal: {
    script: (stage) => ({
      reads: [],
      next: buying(stage, () =>
        stage.copy.rules.requiresAddress ? { address: madeUpAddress } : {},
      ),
    }),
  },
  demo: async () => (await import("./demo.ts")).demo,
});
