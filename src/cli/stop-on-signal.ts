import type { RunningNode } from "../start-node.ts";

const flushLogMs = 10_000;

/** Drains on SIGTERM or Ctrl-C. Repeats are ignored, since npm passes on a signal that both got. */
export function stopOnSignal(node: RunningNode): void {
  for (const signal of ["SIGTERM", "SIGINT"]) {
    process.on(signal, () => {
      node.log.info({ signal }, "draining");
      // A log that nobody reads would keep the process, and even `process.exit` would wait for it.
      const end = (): boolean => process.kill(process.pid, "SIGKILL");
      void node.stop().then(() => setTimeout(end, flushLogMs).unref());
    });
  }
}
