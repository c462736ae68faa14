import type { Kind } from "../../catalogue/kinds.ts";
import { lazy } from "../../ui/lazy.ts";

export const sale: Kind = {
  page: lazy(() => import("./SalePage.vue")),
  checkout: lazy(() => import("./CheckoutPage.vue")),
  takesCodes: true,
};
