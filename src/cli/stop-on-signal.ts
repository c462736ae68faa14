import type { RunningNode } from "../start-node.ts";

/** Drains on SIGTERM or Ctrl-C. Repeats are ignored, since npm passes on a signal that both got. */
export function stopOnSignal(node: RunningNode): void {
  for (const signal of ["SIGTERM", "SIGINT"]) {
    process.on(signal, () => {
      node.log.info({ signal }, "draining");
      void node.stop();
    });
  }
}
