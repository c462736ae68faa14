import { onScopeDispose, type Ref, ref } from "vue";
import { api } from "./client.ts";

/** The server's time, each second, so that a sale is shown to open when it does. */
export function useNow(): Ref<number> {
  const now = ref(api.clock.now());
  const timer = setInterval(() => {
    now.value = api.clock.now();
  }, 1000);
  onScopeDispose(() => clearInterval(timer));
  return now;
}
