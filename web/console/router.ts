import {
  createRouter,
  createWebHistory,
  type RouteLocationNormalized,
  type RouteLocationRaw,
} from "vue-router";
import { session } from "./api/client.ts";
import { can, type Permission } from "./api/session.ts";
import { kinds } from "./campaigns/kinds.ts";
import { tabsOf } from "./campaigns/tabs.ts";
import { sections } from "./layout/sections.ts";

declare module "vue-router" {
  interface RouteMeta {
    needs?: Permission;
    /** A page for those who are not signed in. */
    isEntrance?: boolean;
  }
}

const campaignTabs = new Map(
  Object.values(kinds)
    .flatMap(tabsOf)
    .map((tab) => [tab.name, tab]),
);

export const router = createRouter({
  history: createWebHistory("/console/"),
  scrollBehavior: (to, from, saved) => saved ?? (to.path === from.path ? false : { top: 0 }),
  routes: [
    { path: "/", name: "home", component: { render: () => null } },
    {
      path: "/setup",
      name: "setup",
      component: () => import("./account/SetupPage.vue"),
      meta: { isEntrance: true },
    },
    {
      path: "/sign-in",
      name: "sign-in",
      component: () => import("./account/SignInPage.vue"),
      meta: { isEntrance: true },
    },
    ...sections.map(({ name, page, needs }) => ({
      path: `/${name}`,
      name,
      component: page,
      meta: { needs },
    })),
    {
      path: "/campaigns/new",
      name: "new-campaign",
      component: () => import("./campaigns/form/NewCampaignPage.vue"),
      meta: { needs: "campaigns:write" },
    },
    {
      path: "/campaigns/:id/edit",
      name: "edit-campaign",
      component: () => import("./campaigns/form/EditCampaignPage.vue"),
      props: true,
      meta: { needs: "campaigns:write" },
    },
    {
      path: "/campaigns/:id",
      component: () => import("./campaigns/CampaignPage.vue"),
      props: true,
      children: Array.from(campaignTabs.values(), ({ name, path, page, needs }) => ({
        path,
        name: `campaign-${name}`,
        component: page,
        meta: { needs },
      })),
    },
    ...Object.values(kinds).flatMap((kind) => kind.routes ?? []),
    {
      path: "/orders/:no",
      name: "order",
      component: () => import("./orders/OrderPage.vue"),
      props: true,
      meta: { needs: "orders:read" },
    },
    {
      path: "/payments/unknown",
      name: "unknown-payments",
      component: () => import("./payments/UnknownPaymentsPage.vue"),
      meta: { needs: "orders:read" },
    },
    {
      path: "/payments/refunds",
      name: "refunds",
      component: () => import("./payments/RefundsPage.vue"),
      meta: { needs: "orders:read" },
    },
    {
      path: "/webhooks/:id",
      name: "webhook",
      component: () => import("./webhooks/WebhookPage.vue"),
      props: true,
      meta: { needs: "webhooks:manage" },
    },
    { path: "/:rest(.*)", name: "missing", component: () => import("./layout/MissingPage.vue") },
  ],
});

// After an upgrade, the files that an open tab would ask for are gone.
router.onError((_error, to, from) => {
  if (from.name) location.assign(router.resolve(to).href);
});

/** Where to go instead, if this page is not for the present session. The server checks too. */
export function detourFrom(route: RouteLocationNormalized): RouteLocationRaw | undefined {
  const { name, meta, query, fullPath } = route;
  if (!name) return undefined;
  if (!session.value) {
    if (meta.isEntrance) return undefined;
    return { name: "sign-in", query: name === "home" ? {} : { next: fullPath } };
  }
  if (meta.isEntrance) return /^\/\w/.test(String(query.next)) ? String(query.next) : "/";
  if (name !== "home" && can(meta.needs)) return undefined;
  return { name: sections.find(({ needs }) => can(needs))?.name };
}
