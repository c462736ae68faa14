import { onScopeDispose } from "vue";

/** Reads now, and again after each pause while the page is in view. Reads never overlap. */
export function usePolling(read: () => Promise<unknown>, pauseMs: number): void {
  let isReading = false;
  async function look(): Promise<void> {
    if (isReading) return;
    isReading = true;
    await read();
    isReading = false;
  }
  const lookIfShown = (): unknown => document.hidden || look();

  void look();
  const timer = setInterval(lookIfShown, pauseMs);
  document.addEventListener("visibilitychange", lookIfShown);
  onScopeDispose(() => {
    clearInterval(timer);
    document.removeEventListener("visibilitychange", lookIfShown);
  });
}
