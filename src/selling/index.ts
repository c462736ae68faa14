// What sales and ticketing share. Each spreads these into its own declaration.

import Type from "typebox";
import { releasedBy } from "../core/rounds.ts";
import type { PublishingCheck } from "../http/publishing/warnings.ts";
import { choice } from "../schemas/fields.ts";
import { promoCodeImporter } from "./import-codes.ts";
import { promoCodeRoutes, promoCodesExportRoute } from "./routes/code-routes.ts";
import { quoteRoutes } from "./routes/quote-routes.ts";
import { codeFaults } from "./rules/use-code.ts";
import { promoCodeTable } from "./tables/promo-codes.ts";

export const sellingTables = { promoCodes: promoCodeTable };

export const sellingRoutes = {
  shoppers: [quoteRoutes],
  operators: [promoCodeRoutes, promoCodesExportRoute],
};

export const sellingImports = { "promo-codes": promoCodeImporter };

export const sellingProblemFields = {
  codeFault: Type.Optional(choice(codeFaults)),
};

export const unreleasedItems: PublishingCheck = {
  codes: ["never_released"],
  find: ({ campaign: { rounds }, items }) =>
    items
      .filter(({ key }) => rounds.length > 0 && releasedBy(rounds, key, Infinity) === 0)
      .map(({ key }) => ({
        code: "never_released",
        detail: `No round releases ${JSON.stringify(key)}.`,
        item: key,
      })),
};
