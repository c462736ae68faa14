import { parseObject } from "./requests.ts";
import type { Memory } from "./storage.ts";
import type { OrderRequest } from "./types.ts";

interface Attempt {
  readonly key: string;
  readonly body: OrderRequest;
  readonly startedAt: number;
}

/** After this, an order that never got its answer is no longer what the shopper means to do. */
const attemptLifeMs = 600_000;

/** Orders that were sent and have no answer yet, kept in storage so that they outlive a reload. */
export class Unanswered {
  readonly #memory: Memory;

  constructor(memory: Memory) {
    this.#memory = memory;
    // They hold delivery addresses, which should not outlive their use.
    this.#save(this.#current());
  }

  get(slot: string): Attempt | undefined {
    return this.#current().get(slot);
  }

  set(slot: string, attempt: Attempt | undefined): void {
    const attempts = this.#current();
    if (attempt) attempts.set(slot, attempt);
    else attempts.delete(slot);
    this.#save(attempts);
  }

  clear(): void {
    this.#save(new Map());
  }

  #current(): Map<string, Attempt> {
    const stored = (parseObject(this.#memory.get("orders") ?? "") ?? {}) as Record<string, Attempt>;
    const isCurrent = (attempt?: Attempt): boolean =>
      Math.abs(Date.now() - (attempt?.startedAt ?? 0)) < attemptLifeMs;
    return new Map(Object.entries(stored).filter(([, attempt]) => isCurrent(attempt)));
  }

  #save(attempts: Map<string, Attempt>): void {
    this.#memory.set(
      "orders",
      attempts.size > 0 ? JSON.stringify(Object.fromEntries(attempts)) : null,
    );
  }
}
