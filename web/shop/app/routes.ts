import type { RouteRecordRaw } from "vue-router";
import CampaignListPage from "../catalogue/CampaignListPage.vue";
import { kinds } from "../catalogue/kinds.ts";
import NotFoundPage from "./NotFoundPage.vue";

declare module "vue-router" {
  interface RouteMeta {
    /** A visitor who is not signed in goes to the sign-in page first. */
    needsShopper?: boolean;
    /** On a phone, the page's own buttons take the place of the tab bar. */
    hasActionBar?: boolean;
    /** Shoppers race here, so however fast they tap, they are soon let through. */
    isUrgent?: boolean;
    /** The checkout makes an entry in a ballot or a waiting list, in place of an order. */
    isEntry?: boolean;
    /** Nothing on the page needs a turn in the waiting room. */
    hidesRoom?: boolean;
    /** The page is one column, which what a campaign shows above it must match. */
    isNarrow?: boolean;
    /** The path of the tab that it belongs to, if its own path does not say. */
    tab?: string;
  }
}

export const routes: RouteRecordRaw[] = [
  { path: "/", component: CampaignListPage },
  {
    path: "/campaigns/:id",
    component: () => import("../catalogue/CampaignFrame.vue"),
    props: true,
    meta: { hasActionBar: true },
    // Each of these pages is given the live campaign as a prop.
    children: [
      {
        path: "",
        component: () => import("../catalogue/CampaignPage.vue"),
        props: { part: "page" },
      },
      {
        path: "checkout",
        component: () => import("../catalogue/CampaignPage.vue"),
        props: { part: "checkout" },
        meta: { needsShopper: true, isUrgent: true, isNarrow: true },
      },
      {
        path: "enter",
        component: () => import("../catalogue/CampaignPage.vue"),
        props: { part: "checkout" },
        meta: { needsShopper: true, isEntry: true, hidesRoom: true, isNarrow: true },
      },
      {
        path: "ballot",
        component: () => import("../lists/BallotPage.vue"),
        meta: { hasActionBar: false, hidesRoom: true, isNarrow: true },
      },
      {
        path: "rules",
        component: () => import("../catalogue/CampaignPage.vue"),
        props: { part: "rules" },
        meta: { isNarrow: true },
      },
    ],
  },
  {
    path: "/orders",
    component: () => import("../orders/OrderListPage.vue"),
    meta: { needsShopper: true },
  },
  {
    path: "/orders/:no",
    component: () => import("../orders/OrderPage.vue"),
    props: true,
    meta: { needsShopper: true },
  },
  ...Object.values(kinds).flatMap((kind) => kind.routes ?? []),
  { path: "/sandbox/:id", component: () => import("../payment/SandboxPage.vue"), props: true },
  { path: "/account", component: () => import("../account/AccountPage.vue") },
  { path: "/sign-in", name: "sign-in", component: () => import("../account/SignInPage.vue") },
  {
    path: "/sign-in/wechat",
    // Never shown: the guard always leads on.
    component: NotFoundPage,
    beforeEnter: async ({ query }) => (await import("../wechat/oauth.ts")).returnFromWechat(query),
  },
  {
    path: "/:notice(terms|privacy)",
    component: () => import("../account/NoticePage.vue"),
    props: true,
    sensitive: true,
  },
  { path: "/:unknown(.*)*", component: NotFoundPage },
];
