import { Pool, TimeoutError } from "tarn";
import { ConcurrencyLimiter } from "./concurrency-limiter.ts";
import type { Dialect, Purpose } from "./dialects/dialect.ts";
import { Session } from "./session.ts";
import { SideWrites } from "./side-writes.ts";
import { StoreError } from "./store-error.ts";

type Work<Result> = (session: Session) => Promise<Result>;
type PoolName = Exclude<Purpose, "migrate">;

/** How many connections each purpose may open. Snapshots with none use the reads', and reads the writes'. */
export type PoolShares = Readonly<Record<PoolName, number>>;

function sharePool(size: number): PoolShares {
  const snapshot = Math.ceil(size / 5);
  const read = Math.floor((size - snapshot) / 2);
  return { write: size - snapshot - read, read, snapshot };
}

const maxWaitingForConnection = 2000;
const deadlockAttempts = 3;
const exportWaitMs = 300_000;

/**
 * The database. Its connections are divided between writes, reads and snapshots, so that neither
 * a flood of reads nor a slow export can take the connection that a batch needs.
 */
export class Store {
  readonly dialect: Dialect;
  readonly #pools: Record<PoolName, Pool<Session>>;
  readonly #sideReads: ConcurrencyLimiter;
  readonly #sideWrites: SideWrites;
  readonly #exports: ConcurrencyLimiter;
  readonly #inSnapshot = new Set<Session>();

  constructor(dialect: Dialect, size: number | PoolShares) {
    this.dialect = dialect;
    const shares = typeof size === "number" ? sharePool(size) : size;
    this.#sideReads = new ConcurrencyLimiter(shares.read || 1, dialect.timeoutMs);
    this.#sideWrites = new SideWrites(dialect, (work) => this.transaction(work));
    this.#exports = new ConcurrencyLimiter(Math.max(1, shares.snapshot - 1), exportWaitMs);
    const write = createPool(dialect, "write", Math.min(shares.write, dialect.maxWriters));
    const read = shares.read > 0 ? createPool(dialect, "read", shares.read) : write;
    const snapshot = shares.snapshot > 0 ? createPool(dialect, "snapshot", shares.snapshot) : read;
    this.#pools = { write, read, snapshot };
  }

  /** Runs statements that each see the latest commit. */
  read<Result>(work: Work<Result>): Promise<Result> {
    return this.#using("read", work);
  }

  /** Runs reads that all see the same moment, without holding up any write. The signal cuts them short. */
  snapshot<Result>(work: Work<Result>, signal?: AbortSignal): Promise<Result> {
    return this.#using("snapshot", async (session) => {
      signal?.throwIfAborted();
      const cut = (): void => void session.close();
      signal?.addEventListener("abort", cut);
      this.#inSnapshot.add(session);
      try {
        for (const statement of this.dialect.beginSnapshot) await session.query(statement);
        return await work(session);
      } finally {
        signal?.removeEventListener("abort", cut);
        this.#inSnapshot.delete(session);
        await session.abandon(this.dialect.endSnapshot);
      }
    });
  }

  /** Limits exports, so that with several snapshot connections one stays free for audits and the console. */
  exportSnapshot<Result>(work: Work<Result>): Promise<Result> {
    return this.#exports.pass(() => this.snapshot(work));
  }

  /** Resolves once the commit is on disk. After a deadlock, `work` is run again from the start. */
  async transaction<Result>(work: Work<Result>): Promise<Result> {
    for (let attempt = 1; ; attempt++) {
      try {
        return await this.#using("write", (session) => transact(session, work));
      } catch (error) {
        const isDeadlock = error instanceof StoreError && error.fault === "deadlock";
        if (!isDeadlock || attempt === deadlockAttempts) throw error;
      }
    }
  }

  /**
   * For writes that belong to no campaign, such as sign-ins. They have one transaction at a time,
   * so however many there are, a batch waits behind one at most.
   */
  sideTransaction<Result>(work: Work<Result>): Promise<Result> {
    return this.#sideWrites.run(work);
  }

  /** For uncached reads that the public can cause. They cannot delay expiry or the gate. */
  sideRead<Result>(work: Work<Result>): Promise<Result> {
    return this.#sideReads.pass(() => this.read(work));
  }

  /** Waits for transactions, and cuts snapshots short, since one can take minutes. */
  async close(): Promise<void> {
    for (const session of this.#inSnapshot) void session.close();
    // The last SQLite connection to close folds the log into the file, which takes a writer.
    const { snapshot, read, write } = this.#pools;
    for (const pool of new Set([snapshot, read, write])) await pool.destroy();
  }

  async #using<Result>(name: PoolName, work: Work<Result>): Promise<Result> {
    const pool = this.#pools[name];
    if (pool.numPendingAcquires() >= maxWaitingForConnection) {
      throw new StoreError("unavailable", "too many requests are waiting for a connection");
    }
    const session = await pool.acquire().promise.catch((error: unknown) => {
      const cause = error instanceof TimeoutError ? "no connection became free in time" : error;
      throw new StoreError("unavailable", cause);
    });
    try {
      return await work(session);
    } finally {
      pool.release(session);
    }
  }
}

async function transact<Result>(session: Session, work: Work<Result>): Promise<Result> {
  let isCommitting = false;
  try {
    await session.query(session.dialect.beginWrite);
    const result = await work(session);
    isCommitting = true;
    await session.query("commit");
    return result;
  } catch (error) {
    await session.abandon(["rollback"]);
    const isUnknown = isCommitting && error instanceof StoreError && error.fault === "unavailable";
    throw isUnknown ? new StoreError("unknown_commit", error) : error;
  }
}

function createPool(dialect: Dialect, purpose: PoolName, size: number): Pool<Session> {
  return new Pool<Session>({
    create: async (): Promise<Session> => new Session(dialect, await dialect.connect(purpose)),
    destroy: (session) => session.close(),
    validate: (session) => session.isUsable,
    min: 0,
    max: size,
    acquireTimeoutMillis: dialect.timeoutMs,
    idleTimeoutMillis: dialect.idleMs,
    reapIntervalMillis: 250,
    propagateCreateError: true,
  });
}
