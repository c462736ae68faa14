import type { MessagePort } from "node:worker_threads";
import type { NodeSettings } from "../http/services.ts";
import type { PoolShares } from "../store/store.ts";

/** What each thread is started with. */
export interface ThreadData {
  readonly settings: NodeSettings;
  readonly shares: PoolShares;
}

export interface WriterData extends ThreadData {
  /** For the main thread's commands. */
  readonly port: MessagePort;
  /** Brings a port for each other thread that has commands. */
  readonly newPorts: MessagePort;
}

export interface ThreadPlan {
  readonly main: PoolShares;
  /** A worker serves no requests, so its main thread is its writer. */
  readonly writer: PoolShares | undefined;
  readonly background: PoolShares | undefined;
  /** One for each thread that the pool may have. */
  readonly pool: readonly PoolShares[];
}

const leastConnections = 9;
const maxPoolThreads = 4;

/** Divides the node's database connections between its threads. Nothing if there are too few. */
export function planThreads({ databasePoolSize, role }: NodeSettings): ThreadPlan | undefined {
  if (databasePoolSize < leastConnections) return undefined;
  const background = role === "api" ? undefined : { write: 1, read: 1, snapshot: 1 };
  const poolThreads = Math.min(Math.floor(databasePoolSize / leastConnections), maxPoolThreads);
  // Exports take one of the two snapshots, so the console's figures never wait for them.
  const pool = Array.from({ length: role === "worker" ? 0 : poolThreads }, () => ({
    write: 1,
    read: 0,
    snapshot: 2,
  }));
  const rest = databasePoolSize - 1 - (background ? 3 : 0) - pool.length * 3;
  const read = Math.floor(rest / 2);
  const write = rest - read;
  return role === "worker"
    ? { main: { write: write + 1, read, snapshot: 0 }, writer: undefined, background, pool }
    : {
        main: { write: 1, read, snapshot: 0 },
        writer: { write, read: 0, snapshot: 0 },
        background,
        pool,
      };
}
