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
  routes: [{ path: "/shows/:id", component: () => import("./ShowPage.vue"), props: true }],
};
