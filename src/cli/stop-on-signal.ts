import type { RunningNode } from "../start-node.ts";

const flushLogMs = 10_000;

/** Drains on SIGTERM or Ctrl-C. Repeats are ignored, since npm forwards a signal that we also got directly. */
export function stopOnSignal(node: RunningNode): void {
  for (const signal of ["SIGTERM", "SIGINT"]) {
    process.on(signal, () => {
      node.log.info({ signal }, "draining");
      // A blocked log pipe would keep the process alive, even after `process.exit`.
      const end = (): boolean => process.kill(process.pid, "SIGKILL");
      void node.stop().then(() => setTimeout(end, flushLogMs).unref());
    });
  }
}
