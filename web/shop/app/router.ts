import { watch } from "vue";
import {
  createRouter,
  createWebHistory,
  type RouteLocationNormalized,
  type RouteLocationRaw,
  type Router,
  START_LOCATION,
} from "vue-router";
import { returnPath } from "./return-path.ts";
import { routes } from "./routes.ts";
import { signInByLink, userId } from "./session.ts";

export const router: Router = createRouter({
  history: createWebHistory(),
  routes,
  scrollBehavior: (_to, _from, saved) => saved ?? { top: 0 },
});

/** To the sign-in page if the route needs it, and back from there once signed in. */
function detour(route: RouteLocationNormalized): RouteLocationRaw | undefined {
  if (userId.value !== null) {
    return route.name === "sign-in" ? returnPath(route.query.return) : undefined;
  }
  return route.meta.needsShopper
    ? { name: "sign-in", query: { return: route.fullPath } }
    : undefined;
}

router.beforeEach(async (to) => {
  const token = new URLSearchParams(to.hash.slice(1)).get("token");
  if (token === null) return detour(to);
  if (token !== "") await signInByLink(token);
  return { path: to.path, query: to.query, replace: true };
});

// The SDK drops a token that gets 401, so this covers every call on every page.
watch(userId, () => {
  const target = detour(router.currentRoute.value);
  if (target) void router.replace(target);
});

// After an upgrade, an open tab asks for scripts that are gone. A fresh page knows the new names.
router.onError((_error, to, from) => {
  if (from !== START_LOCATION) location.assign(returnPath(to.fullPath));
});
