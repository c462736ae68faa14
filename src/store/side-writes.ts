import { ConcurrencyLimiter } from "./concurrency-limiter.ts";
import type { Dialect } from "./dialects/dialect.ts";
import type { Session } from "./session.ts";
import { isOutage } from "./store-error.ts";

type Work<Result> = (session: Session) => Promise<Result>;
type Transaction = <Result>(work: Work<Result>) => Promise<Result>;

interface Write {
  readonly work: Work<unknown>;
  /** Set once the work has begun. It settles after the commit. */
  outcome?: Promise<unknown>;
}

/** A batch may be waiting for the lock, so after this a transaction takes in no more writes. */
const longestSharedMs = 5;

/**
 * Runs one transaction at a time. Where the database has a single writer, the writes that wait share
 * a transaction, and so a disk flush. On a server, their row locks together could deadlock with another node's.
 */
export class SideWrites {
  readonly #transaction: Transaction;
  readonly #isShared: boolean;
  readonly #turns: ConcurrencyLimiter;
  readonly #waiting = new Set<Write>();

  constructor({ maxWriters, timeoutMs }: Dialect, transaction: Transaction) {
    this.#transaction = transaction;
    this.#isShared = maxWriters === 1;
    this.#turns = new ConcurrencyLimiter(1, timeoutMs);
  }

  async run<Result>(work: Work<Result>): Promise<Result> {
    if (!this.#isShared) return this.#turns.pass(() => this.#transaction(work));
    const write: Write = { work };
    this.#waiting.add(write);
    try {
      await this.#turns.pass(async () => write.outcome ?? this.#lead(write));
    } catch (error) {
      // A write that has been taken in needs no turn of its own.
      if (!write.outcome) throw error;
    } finally {
      this.#waiting.delete(write);
    }
    return write.outcome as Promise<Result>;
  }

  /** A single writer meets no deadlock, so the transaction is never run again. */
  #lead(first: Write): Promise<unknown> {
    this.#waiting.delete(first);
    const committed: Promise<unknown> = this.#transaction(async (session) => {
      const until = performance.now() + longestSharedMs;
      const result = await first.work(session);
      for (const write of this.#waiting) {
        if (performance.now() > until) break;
        this.#waiting.delete(write);
        const attempted = attempt(session, write.work);
        write.outcome = committed.then(async () => (await attempted)());
        // Its caller looks only when its own turn comes.
        write.outcome.catch(() => {});
        await attempted;
      }
      return result;
    });
    first.outcome = committed;
    return committed;
  }
}

/** Work that throws is undone alone, unless the store has failed. Answers a function that returns or throws as it did. */
async function attempt(session: Session, work: Work<unknown>): Promise<() => unknown> {
  await session.query("savepoint side_write");
  let outcome: () => unknown;
  try {
    const result = await work(session);
    outcome = () => result;
  } catch (error) {
    if (isOutage(error)) throw error;
    await session.query("rollback to side_write");
    outcome = () => Promise.reject(error);
  }
  await session.query("release side_write");
  return outcome;
}
