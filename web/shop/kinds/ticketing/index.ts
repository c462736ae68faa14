import { defineAsyncComponent } from "vue";
import type { Kind } from "../../catalogue/kinds.ts";
import { addProblems } from "../../messages/translate.ts";
import { lazy } from "../../ui/lazy.ts";
import * as problems from "./problems.ts";

declare module "../../messages/translate.ts" {
  interface AllProblems {
    ticketing: typeof problems.en;
  }
}

addProblems(problems.en, problems.zh);

export const ticketing: Kind = {
  page: lazy(() => import("./PerformancePage.vue")),
  checkout: lazy(() => import("./TicketCheckout.vue")),
  takesCodes: true,
  card: lazy(() => import("./PerformanceCard.vue")),
  goods: lazy(() => import("./OrderTickets.vue")),
  summary: lazy(() => import("./WhenAndWhere.vue")),
  refund: lazy(() => import("./RefundTickets.vue")),
  aboveOrders: defineAsyncComponent(() => import("./owned/ReceivedLink.vue")),
  saved: {
    view: lazy(() => import("./owned/SavedTickets.vue")),
    check: defineAsyncComponent(() => import("./owned/saved-tickets-check.ts")),
  },
  routes: [
    { path: "/shows/:id", component: () => import("./ShowPage.vue"), props: true },
    { path: "/transfer", component: () => import("./transfer/TransferPage.vue") },
    {
      path: "/tickets",
      component: () => import("./owned/ReceivedPage.vue"),
      meta: { needsShopper: true, tab: "/orders" },
    },
  ],
};
