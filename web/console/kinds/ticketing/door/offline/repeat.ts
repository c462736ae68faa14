import { onScopeDispose } from "vue";

/** Does the work now and after each pause, for as long as the calling component lasts. */
export function repeat(pauseMs: number, work: () => Promise<void>): void {
  let timer: number | undefined;
  let isOver = false;
  async function run(): Promise<void> {
    await work();
    // Gates that lost the network together must not keep asking together.
    if (!isOver) timer = window.setTimeout(run, pauseMs * (0.75 + Math.random() / 2));
  }
  void run();
  onScopeDispose(() => {
    isOver = true;
    clearTimeout(timer);
  });
}
