import { Refused, refuse } from "../core/refusal.ts";
import type { Loan } from "../http/long-requests.ts";
import type { Thread } from "./thread.ts";

export interface PoolOffers {
  /** The loopback port that it takes long requests on. */
  port(): Promise<number>;
  /** A request goes on when its client has left. */
  isWorking(): Promise<boolean>;
}

type PoolThread = Pick<Thread<PoolOffers>, "calls" | "stop">;

interface Slot {
  readonly start: (onDeath: () => void) => PoolThread;
  thread?: PoolThread | undefined;
  requests: number;
  idleTimer?: NodeJS.Timeout;
  /** Its last thread must have closed its connections before the next opens any. */
  ending?: Promise<void>;
}

/** A thread that ends gives its memory back, which after a large import is a lot. */
const idleMs = 300_000;

/**
 * Threads for long requests. Each starts when those that run are busy, and ends when it is idle.
 * One that dies fails only the requests that it had.
 */
export class ThreadPool {
  readonly #slots: Slot[];
  #isStopped = false;

  constructor(starts: readonly Slot["start"][]) {
    this.#slots = starts.map((start) => ({ start, requests: 0 }));
  }

  /** When all are busy, a request shares the least busy one: waiting could take minutes. */
  lend(isPinned = false): Loan {
    const slots = isPinned ? this.#slots.slice(0, 1) : this.#slots;
    const slot = slots.reduce((best, each) => (each.requests < best.requests ? each : best));
    slot.requests += 1;
    clearTimeout(slot.idleTimer);
    return {
      port: this.#portOf(slot),
      end(): void {
        slot.requests -= 1;
        endWhenIdle(slot);
      },
    };
  }

  async stop(): Promise<void> {
    this.#isStopped = true;
    await Promise.all(this.#slots.map(endThread));
  }

  async #portOf(slot: Slot): Promise<number> {
    await slot.ending;
    // A request whose client has left can outlast the drain, and nobody would stop its thread.
    if (this.#isStopped) throw new Refused(refuse("busy"));
    slot.thread ??= slot.start(() => (slot.thread = undefined));
    return slot.thread.calls.port();
  }
}

function endWhenIdle(slot: Slot): void {
  clearTimeout(slot.idleTimer);
  if (slot.requests > 0) return;
  const timer = setTimeout(async () => {
    const isWorking = await slot.thread?.calls.isWorking().catch(() => false);
    // Another request may have come meanwhile, and gone.
    if (slot.requests > 0 || slot.idleTimer !== timer) return;
    if (isWorking) endWhenIdle(slot);
    else await endThread(slot);
  }, idleMs).unref();
  slot.idleTimer = timer;
}

function endThread(slot: Slot): Promise<void> | undefined {
  const { thread } = slot;
  clearTimeout(slot.idleTimer);
  slot.thread = undefined;
  if (thread) slot.ending = thread.stop();
  return slot.ending;
}
