import { LRUCache } from "lru-cache";

const cacheLifeMs = 500;
/** An operator may have changed anything meanwhile, on another node. */
const idleAfterMs = 1500;

interface Entry<Value> {
  latest: Value | undefined;
  loading: Promise<Value>;
  /** When a load that has ended began. Unset while one is running. */
  loadedAt?: number | undefined;
}

/** Keeps values for half a second, and runs one load at a time for each key. */
export class ShortCache<Value> {
  readonly #entries: LRUCache<string, Entry<Value>>;
  readonly #load: (key: string) => Promise<Value>;

  constructor(maxEntries: number, load: (key: string) => Promise<Value>) {
    this.#entries = new LRUCache({ max: maxEntries });
    this.#load = load;
  }

  get(key: string): Promise<Value> {
    return this.#refreshed(key).loading;
  }

  /** The last value, unless nobody has asked for a while, for a caller that must not wait. An old one is being reloaded. */
  latest(key: string): Value | undefined {
    return this.#entries.has(key) ? this.#refreshed(key).latest : undefined;
  }

  /** A load that is running still answers those who wait for it, but nobody after this call. */
  drop(key: string): void {
    this.#entries.delete(key);
  }

  dropUnder(prefix: string): void {
    for (const key of [...this.#entries.keys()]) if (key.startsWith(prefix)) this.drop(key);
  }

  clear(): void {
    this.#entries.clear();
  }

  #refreshed(key: string): Entry<Value> {
    const old = this.#entries.get(key);
    const now = performance.now();
    if (old && now - (old.loadedAt ?? now) < cacheLifeMs) return old;

    const entry: Entry<Value> = {
      latest: now - (old?.loadedAt ?? now) < idleAfterMs ? old?.latest : undefined,
      loading: this.#load(key),
    };
    this.#entries.set(key, entry);
    // A failure is kept as long as a value, so that a struggling database is not asked more often.
    entry.loading.then(
      (value) => Object.assign(entry, { latest: value, loadedAt: now }),
      () => Object.assign(entry, { loadedAt: now }),
    );
    return entry;
  }
}
