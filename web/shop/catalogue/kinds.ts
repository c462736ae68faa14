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
    page: lazy(() => import("../sale/SalePage.vue")),
    checkout: lazy(() => import("../sale/CheckoutPage.vue")),
  },
  ticketing: {
    page: lazy(() => import("../ticketing/PerformancePage.vue")),
    checkout: lazy(() => import("../ticketing/TicketCheckout.vue")),
    goods: lazy(() => import("../ticketing/OrderTickets.vue")),
    summary: lazy(() => import("../ticketing/WhenAndWhere.vue")),
    refund: lazy(() => import("../ticketing/RefundTickets.vue")),
  },
  tasks: {
    page: lazy(() => import("../tasks/HallPage.vue")),
    checkout: NotFoundPage,
  },
  bargain: {
    page: lazy(() => import("../bargain/OfferPage.vue")),
    checkout: NotFoundPage,
    goods: lazy(() => import("../bargain/OrderBargain.vue")),
  },
  draw: {
    page: lazy(() => import("../draw/DrawPage.vue")),
    checkout: NotFoundPage,
    rules: lazy(() => import("../draw/RulesPage.vue")),
  },
};
