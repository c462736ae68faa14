import { firstLineOf, type Kind } from "../../catalogue/kinds.ts";
import { lazy } from "../../ui/lazy.ts";
import { tell } from "./news.ts";

export const tasks: Kind = {
  page: lazy(() => import("./HallPage.vue")),
  card: lazy(() => import("./BoardCard.vue")),
  routes: [
    {
      path: "/tasks",
      component: () => import("./MyTasksPage.vue"),
      meta: { needsShopper: true, tab: "/orders" },
    },
  ],
  orders: {
    isOwn: ({ work }) => work !== undefined,
    page: lazy(() => import("./WorkPage.vue")),
    card: lazy(() => import("./WorkCard.vue")),
    list: { path: "/tasks", label: () => tell("news.myTasks") },
    noticeLink: () => tell("news.viewTask"),
    notices: {
      hold_ending: { text: () => tell("news.acceptSoon") },
      awarded: {
        tone: "good",
        during: ["held"],
        text: (_notice, order) => tell("news.awarded", { task: firstLineOf(order) }),
      },
      sent_back: {
        tone: "wait",
        during: ["confirmed"],
        text: (_notice, order) => tell("news.sentBack", { task: firstLineOf(order) }),
      },
      released: {
        tone: "wait",
        text: (_notice, order) => tell("news.released", { task: firstLineOf(order) }),
      },
    },
  },
};
