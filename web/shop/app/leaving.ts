import { onScopeDispose } from "vue";

/** Aborts when the page is left, so that nothing is sent later for someone who has walked away. */
export function useLeaving(): AbortSignal {
  const leaving = new AbortController();
  onScopeDispose(() => leaving.abort());
  return leaving.signal;
}
