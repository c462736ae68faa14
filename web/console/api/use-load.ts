import type { Problem, Result } from "rushgate/client";
import { onScopeDispose, shallowReactive, watch } from "vue";

export interface Load<Data> {
  data: Data | undefined;
  /** Of the latest attempt. Older data stays beside it. */
  problem: Problem | undefined;
  isLoading: boolean;
  reload(): Promise<void>;
}

interface Options<Data> {
  /** What is being asked for. When it changes, the data is dropped and read again. */
  readonly key?: () => unknown;
  readonly everyMs?: number;
  /** Stops the polling once the data is not expected to change. */
  readonly isSettled?: (data: Data) => boolean;
}

export function useLoad<Data>(
  read: () => Promise<Result<Data>>,
  { key = () => null, everyMs, isSettled }: Options<Data> = {},
): Load<Data> {
  const load = shallowReactive<Load<Data>>({
    data: undefined,
    problem: undefined,
    isLoading: true,
    reload,
  });
  let latest = 0;

  async function reload(): Promise<void> {
    const attempt = ++latest;
    load.isLoading = true;
    const result = await read();
    // A slow answer must not replace a newer one.
    if (attempt !== latest) return;
    load.isLoading = false;
    load.problem = result.ok ? undefined : result.problem;
    if (result.ok) load.data = result.data;
  }

  function restart(): void {
    load.data = undefined;
    load.problem = undefined;
    void reload();
  }

  function poll(): void {
    if (load.data !== undefined && isSettled?.(load.data)) return;
    if (!document.hidden && !load.isLoading && load.problem?.code !== "not_found") void reload();
  }

  watch(() => JSON.stringify(key()), restart, { immediate: true });
  if (everyMs) {
    const timer = setInterval(poll, everyMs);
    onScopeDispose(() => clearInterval(timer));
  }
  return load;
}
