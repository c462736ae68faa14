import cluster from "node:cluster";
import { type BirpcReturn, createBirpc } from "birpc";

/** What a serving process may ask of the primary that started it. */
export interface PrimaryCalls {
  started(): void;
  failed(message: string): void;
  /** The metrics of each process. */
  readAllMetrics(): Promise<object[][]>;
}

/** What the primary may ask of a serving process. */
export interface ChildCalls {
  announce(): Promise<void>;
  readMetrics(): Promise<object[]>;
}

/** Tells our own children from those of a process manager that also uses `node:cluster`. */
export const childVariable = "STARTED_BY_RUSHGATE";

/** Each call is added by the part that answers it. */
export const childCalls: Partial<ChildCalls> = {};

/** Present only in a process that `--processes` started. */
export const primary: BirpcReturn<PrimaryCalls, Partial<ChildCalls>> | undefined =
  cluster.isWorker && process.env[childVariable]
    ? createBirpc<PrimaryCalls, Partial<ChildCalls>>(childCalls, {
        // Sending fails only once the primary has gone, which ends this process.
        post: (message) => cluster.worker?.send(message, () => {}),
        on: (receive) => process.on("message", receive),
      })
    : undefined;

// If the primary is killed, a normal exit would try for ever to write the log to it.
if (primary) {
  cluster.worker?.once("disconnect", () => {
    if (!cluster.worker?.exitedAfterDisconnect) process.kill(process.pid, "SIGKILL");
  });
}
