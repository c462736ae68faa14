import type { Campaign } from "rushgate/client";
import type { Component } from "vue";
import NotFoundPage from "../app/NotFoundPage.vue";
import { lazy } from "../ui/lazy.ts";

interface Kind {
  /** These three are given the live `campaign`. */
  readonly page: Component;
  readonly checkout: Component;
  readonly rules?: Component;
  /** On an order's page, given `order` and `campaign`: what was bought, beyond its lines. */
  readonly goods?: Component;
  /** On an order's card in the list, given `campaign`: what its title does not say. */
  readonly summary?: Component;
  /** In place of the button that refunds a whole order. */
  readonly refund?: Component;
}

/** A new kind of campaign fails the type check until it is here. */
export const kinds: Record<Campaign["kind"], Kind> = {
  sale: {
    page: lazy(() => import("../kinds/sale/SalePage.vue")),
    checkout: lazy(() => import("../kinds/sale/CheckoutPage.vue")),
  },
  ticketing: {
    page: lazy(() => import("../kinds/ticketing/PerformancePage.vue")),
    checkout: lazy(() => import("../kinds/ticketing/TicketCheckout.vue")),
    goods: lazy(() => import("../kinds/ticketing/OrderTickets.vue")),
    summary: lazy(() => import("../kinds/ticketing/WhenAndWhere.vue")),
    refund: lazy(() => import("../kinds/ticketing/RefundTickets.vue")),
  },
  tasks: {
    page: lazy(() => import("../kinds/tasks/HallPage.vue")),
    checkout: NotFoundPage,
  },
  bargain: {
    page: lazy(() => import("../kinds/bargain/OfferPage.vue")),
    checkout: NotFoundPage,
    goods: lazy(() => import("../kinds/bargain/OrderBargain.vue")),
  },
  draw: {
    page: lazy(() => import("../kinds/draw/DrawPage.vue")),
    checkout: NotFoundPage,
    rules: lazy(() => import("../kinds/draw/RulesPage.vue")),
  },
};
