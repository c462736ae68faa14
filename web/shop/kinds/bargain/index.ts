import { firstLineOf, type Kind } from "../../catalogue/kinds.ts";
import { addProblems, t } from "../../messages/translate.ts";
import { lazy } from "../../ui/lazy.ts";
import { tell } from "./news.ts";
import * as problems from "./problems.ts";

declare module "../../messages/translate.ts" {
  interface AllProblems {
    bargain: typeof problems.en;
  }
}

addProblems(problems.en, problems.zh);

export const bargain: Kind = {
  page: lazy(() => import("./OfferPage.vue")),
  card: lazy(() => import("./OfferCard.vue")),
  goods: lazy(() => import("./OrderBargain.vue")),
  routes: [
    {
      path: "/bargains/:id",
      component: () => import("./BargainPage.vue"),
      props: true,
      meta: { tab: "/" },
    },
  ],
  orders: {
    isOwn: ({ bargain }) => bargain !== undefined,
    // It only keeps a unit for a running bargain.
    unpayable({ bargain, status }) {
      if (bargain?.stage !== "reserved") return undefined;
      if (status !== "held") return status === "expired" ? { text: tell("reservation.over") } : {};
      return {
        status: tell("reservation.status"),
        text: tell("reservation.text"),
        cancelQuestion: tell("reservation.cancelQuestion"),
        timeLeft: t("time.closesIn"),
      };
    },
    notices: {
      bargain_won: {
        tone: "good",
        during: ["held", "confirmed"],
        text: (_notice, order) => tell("news.bargainWon", { name: firstLineOf(order) }),
      },
    },
  },
};
