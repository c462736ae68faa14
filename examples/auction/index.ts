import { countedGoods } from "../../src/core/goods.ts";
import { listedItems } from "../../src/core/inventory.ts";
import { paymentRules } from "../../src/core/payments/payment-rules.ts";
import { basicRules } from "../../src/core/rules/basic-rules.ts";
import { fulfilOrder } from "../../src/core/rules/fulfil-orders.ts";
import { priceWarnings } from "../../src/http/publishing/price-warnings.ts";
import { emptyItems, itemsMissing } from "../../src/http/publishing/warnings.ts";
import { eachAlone, takePart } from "../../src/ops/rehearsal/crowd/stage.ts";
import { defineKind } from "../../src/ops/whole-kind.ts";
import { auditStrikes } from "./audit.ts";
import { strikeRoute } from "./routes.ts";
import { type AuctionTypes, refusals, strike } from "./rules.ts";
import { auctionRules, lotFields } from "./schemas.ts";
import { createStrikes, strikeTable } from "./table.ts";

/** A falling-price auction: the first to accept the present price gets the lot. */
export const auction = defineKind<AuctionTypes>({
  name: "auction",
  commands: { ...basicRules, ...paymentRules, fulfilOrder, strike },
  refusals,
  goods: countedGoods,
  inventory: listedItems,
  tables: { strikes: strikeTable },
  createTables: createStrikes,
  audit: auditStrikes,

  fields: { rules: auctionRules, newItem: lotFields, itemEdit: lotFields, item: lotFields },
  routes: { crowd: [strikeRoute] },
  imports: {},
  warnings: [priceWarnings, itemsMissing, emptyItems()],
  rehearsal: {
    script: (stage) => ({
      reads: [],
      next: eachAlone(stage, async (shopper) => {
        await takePart(stage, shopper, "/strikes", { item: shopper.item.key });
      }),
    }),
  },
});
