import { onHide, onShow } from "@dcloudio/uni-app";
import { ref, type WatchSource, watch, watchEffect } from "vue";
import { channel } from "../platform/channel.ts";
import { wakings } from "../session/waking.ts";
import { language, words } from "../words/language.ts";

const tabs = ["hall", "myTasks", "me"] as const;

type Start = (onStop: (stop: () => void) => void) => unknown;

interface Page {
  /** Starts when the page is shown or a source changes, and stops before that or when hidden. */
  whileShown(sources: WatchSource[], start: Start): void;
}

/** Keeps the native bars in the chosen language. Pages stay alive when hidden, so they must rest. */
export function usePage(title: (typeof tabs)[number] | "task" | "signIn"): Page {
  const isShown = ref(false);
  onShow(() => {
    isShown.value = true;
  });
  onHide(() => {
    isShown.value = false;
  });

  watchEffect(() => {
    if (!isShown.value) return;
    if (channel === "h5") document.documentElement.lang = language.value;
    uni.setNavigationBarTitle({ title: words.value[title] });
    // Only a page that has the tab bar may change it.
    if (tabs.some((tab) => tab === title))
      for (const [index, tab] of tabs.entries())
        uni.setTabBarItem({ index, text: words.value[tab] });
  });

  return {
    whileShown(sources, start): void {
      watch([isShown, wakings, ...sources], (_now, _before, onStop) => {
        if (isShown.value) start(onStop);
      });
    },
  };
}
