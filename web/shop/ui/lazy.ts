import { type AsyncComponentLoader, type Component, defineAsyncComponent, h } from "vue";
import LoadState from "./LoadState.vue";

/** Loaded when first shown. A retry reloads the page, as an upgrade may have renamed the script. */
export function lazy(loader: AsyncComponentLoader): Component {
  return defineAsyncComponent({
    loader,
    loadingComponent: () => h(LoadState),
    errorComponent: () =>
      h(LoadState, { problem: { code: "unreachable" }, onRetry: () => location.reload() }),
  });
}
