import { watchEffect } from "vue";
import { shop } from "./shop.ts";

/** Names the page in the browser's tab, before the shop's name. */
export function useTitle(title: () => string | undefined): void {
  watchEffect(() => {
    document.title = [title(), shop.value?.name].filter(Boolean).join(" · ");
  });
}
