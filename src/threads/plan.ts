import type { MessagePort } from "node:worker_threads";
import type { NodeSettings } from "../http/services.ts";
import type { PoolShares } from "../store/store.ts";

/** What each thread is started with. */
export interface ThreadData {
  readonly settings: NodeSettings;
  readonly shares: PoolShares;
  /** Joins the background thread to the writer. */
  readonly backgroundPort: MessagePort;
}

export interface ThreadPlan {
  readonly main: PoolShares;
  /** A worker serves no requests, so its main thread is its writer. */
  readonly writer: PoolShares | undefined;
  readonly background: PoolShares;
}

/** Divides the node's database connections between its threads. Nothing if there are too few. */
export function planThreads({ databasePoolSize, role }: NodeSettings): ThreadPlan | undefined {
  const background = { write: 1, read: 1, snapshot: Math.ceil(databasePoolSize / 5) };
  const rest = databasePoolSize - background.snapshot - 3;
  if (rest < 2) return undefined;
  const read = Math.floor(rest / 2);
  const write = rest - read;
  return role === "worker"
    ? { main: { write: write + 1, read, snapshot: 0 }, writer: undefined, background }
    : {
        main: { write: 1, read, snapshot: 0 },
        writer: { write, read: 0, snapshot: 0 },
        background,
      };
}
