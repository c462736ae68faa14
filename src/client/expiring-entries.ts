import { parseObject } from "./requests.ts";
import type { Memory } from "./storage.ts";

interface Entry {
  readonly startedAt: number;
}

/** A call that was sent and has no answer yet. */
export interface Attempt extends Entry {
  readonly key: string;
}

/** What is kept in storage for a time, so that it outlives a reload. */
export class ExpiringEntries<Kept extends Entry> {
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

  set(slot: string, entry: Kept | undefined): void {
    const entries = this.#current();
    if (entry) entries.set(slot, entry);
    else entries.delete(slot);
    this.#save(entries);
  }

  clear(): void {
    this.#save(new Map());
  }

  #current(): Map<string, Kept> {
    const stored = (parseObject(this.#memory.get(this.#name) ?? "") ?? {}) as Record<string, Kept>;
    const isCurrent = (entry?: Entry): boolean =>
      Math.abs(Date.now() - (entry?.startedAt ?? 0)) < this.#lifeMs;
    return new Map(Object.entries(stored).filter(([, entry]) => isCurrent(entry)));
  }

  #save(entries: Map<string, Kept>): void {
    this.#memory.set(
      this.#name,
      entries.size > 0 ? JSON.stringify(Object.fromEntries(entries)) : null,
    );
  }
}
