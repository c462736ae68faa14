import { setTimeout as sleep } from "node:timers/promises";
import type Database from "better-sqlite3";
import { errorCode } from "./dialect.ts";

export const beginWrite = "begin immediate";

const retryMs = 1;
/** Long enough for a thread that is retrying to find the lock free. */
const gapMs = 2;
const longestRunMs = 50;

/** SQLite's own wait blocks the thread, which may be serving requests. */
export async function retryWhileBusy(attempt: () => unknown, waitMs: number): Promise<void> {
  const deadline = performance.now() + waitMs;
  for (;;) {
    try {
      attempt();
      return;
    } catch (error) {
      if (!errorCode(error).startsWith("SQLITE_BUSY") || performance.now() > deadline) throw error;
      await sleep(retryMs);
    }
  }
}

/**
 * One connection's use of the file's write lock. SQLite keeps no queue for it, so a connection that
 * writes without a break leaves a gap now and then, or other threads would never get it.
 */
export class WriteLock {
  readonly #begin: Database.Statement;
  readonly #timeoutMs: number;
  #runStartedAt = 0;
  #usedAt = 0;

  constructor(db: Database.Database, timeoutMs: number) {
    this.#begin = db.prepare(beginWrite);
    this.#timeoutMs = timeoutMs;
    db.pragma("busy_timeout = 0");
  }

  async take(): Promise<void> {
    const isInRun = performance.now() - this.#usedAt < gapMs;
    const isOwingGap = isInRun && this.#usedAt - this.#runStartedAt > longestRunMs;
    if (isOwingGap) await sleep(gapMs);
    await retryWhileBusy(() => this.#begin.run(), this.#timeoutMs);
    if (isOwingGap || !isInRun) this.#runStartedAt = performance.now();
  }

  noteUse(): void {
    this.#usedAt = performance.now();
  }
}
