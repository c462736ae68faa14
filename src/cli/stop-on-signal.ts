import type { RunningNode } from "../start-node.ts";

const flushLogMs = 10_000;

/** Drains on SIGTERM or Ctrl-C. Repeats are ignored, since npm forwards a signal that we also got directly. */
export function stopOnSignal(node: Pick<RunningNode, "log" | "stop">): void {
  for (const signal of ["SIGTERM", "SIGINT"]) {
    process.on(signal, () => {
      node.log.info({ signal }, "draining");
      void node.stop().then(limitLogFlush);
    });
  }
}

/** A blocked log pipe would keep the process alive, even after `process.exit`. */
export function limitLogFlush(): void {
  setTimeout(() => process.kill(process.pid, "SIGKILL"), flushLogMs).unref();
}
