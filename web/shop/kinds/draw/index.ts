import { client } from "../../app/client.ts";
import { firstLineOf, type Kind } from "../../catalogue/kinds.ts";
import { addProblems } from "../../messages/translate.ts";
import { lazy } from "../../ui/lazy.ts";
import { tell } from "./news.ts";
import * as problems from "./problems.ts";

declare module "../../messages/translate.ts" {
  interface AllProblems {
    draw: typeof problems.en;
  }
}

addProblems(problems.en, problems.zh);

export const draw: Kind = {
  page: lazy(() => import("./DrawPage.vue")),
  rules: lazy(() => import("./RulesPage.vue")),
  card: lazy(() => import("./DrawCard.vue")),
  orders: {
    isOwn: ({ prize }) => prize !== undefined,
    page: lazy(() => import("./PrizePage.vue")),
    card: lazy(() => import("./PrizeCard.vue")),
    isAboutToBeShown: ({ campaignId }) =>
      location.pathname === `/campaigns/${campaignId}` && client.hasUnansweredDraw(campaignId),
    noticeLink: () => tell("news.viewPrize"),
    notices: {
      confirmed: { text: () => tell("news.claimed") },
      hold_ending: { text: () => tell("news.claimSoon") },
      refund: { text: () => tell("news.prizeTakenBack") },
      prize: {
        tone: "good",
        during: ["held", "confirmed", "fulfilled"],
        text: (_notice, order) => tell("news.prize", { name: firstLineOf(order) }),
      },
    },
  },
};
