import { onScopeDispose, shallowReactive, watch } from "vue";
import { can, type Permission } from "./session.ts";

interface BackgroundRead<Data> {
  data: Data;
  refresh(): Promise<void>;
  /** Keeps the data fresh for as long as the calling component lasts. */
  keepFresh(): void;
}

const everyMs = 15_000;

/** Something that every page shows. A `read` that gives undefined leaves what was last known. */
export function backgroundRead<Data>(
  needs: Permission,
  nothing: Data,
  read: () => Promise<Data | undefined>,
): BackgroundRead<Data> {
  const state = shallowReactive<BackgroundRead<Data>>({ data: nothing, refresh, keepFresh });
  let latest = 0;

  async function refresh(): Promise<void> {
    const attempt = ++latest;
    const data = can(needs) ? await read() : nothing;
    if (data !== undefined && attempt === latest) state.data = data;
  }

  function keepFresh(): void {
    watch(() => can(needs), refresh, { immediate: true });
    const timer = setInterval(() => document.hidden || refresh(), everyMs);
    onScopeDispose(() => clearInterval(timer));
  }

  return state;
}
