import { parseObject } from "./requests.ts";
import type { Memory } from "./storage.ts";

export interface Attempt {
  readonly key: string;
  readonly startedAt: number;
}

/** Calls that were sent and have no answer yet, kept in storage so that they outlive a reload. */
export class Unanswered<Kept extends Attempt> {
  readonly #memory: Memory;
  readonly #name: string;
  readonly #lifeMs: number;

  constructor(memory: Memory, name: string, lifeMs: number) {
    this.#memory = memory;
    this.#name = name;
    this.#lifeMs = lifeMs;
    // They can hold delivery addresses, which should not outlive their use.
    this.#save(this.#current());
  }

  get(slot: string): Kept | undefined {
    return this.#current().get(slot);
  }

  set(slot: string, attempt: Kept | undefined): void {
    const attempts = this.#current();
    if (attempt) attempts.set(slot, attempt);
    else attempts.delete(slot);
    this.#save(attempts);
  }

  clear(): void {
    this.#save(new Map());
  }

  #current(): Map<string, Kept> {
    const stored = (parseObject(this.#memory.get(this.#name) ?? "") ?? {}) as Record<string, Kept>;
    const isCurrent = (attempt?: Attempt): boolean =>
      Math.abs(Date.now() - (attempt?.startedAt ?? 0)) < this.#lifeMs;
    return new Map(Object.entries(stored).filter(([, attempt]) => isCurrent(attempt)));
  }

  #save(attempts: Map<string, Kept>): void {
    this.#memory.set(
      this.#name,
      attempts.size > 0 ? JSON.stringify(Object.fromEntries(attempts)) : null,
    );
  }
}
