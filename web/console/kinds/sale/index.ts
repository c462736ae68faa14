import { features } from "../../../../src/core/selling-terms.ts";
import type { Kind } from "../../campaigns/kinds.ts";
import { addMessages } from "../../messages/translate.ts";
import * as own from "./messages.ts";

declare module "../../messages/translate.ts" {
  interface AllMessages {
    sale: typeof own.en;
  }
}

addMessages(own.en, own.zh);

export const sale: Kind = {
  features,
  terms: {
    perUserLimit: "1",
    holdSeconds: "300",
    rules: [{ name: "requiresAddress", type: "switch" }],
  },
  items: { words: "items" },
  imports: ["items", "tracking", "promo-codes"],
  actions: ["order"],
};
