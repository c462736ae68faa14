import type { RouteLocationRaw } from "vue-router";

export function signInAndReturnTo(path: string): RouteLocationRaw {
  return { name: "sign-in", query: { return: path } };
}
