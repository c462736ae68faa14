import { ByteCache } from "./byte-cache.ts";

const cacheLifeMs = 500;
/** An operator may have changed anything meanwhile, on another node. */
const idleAfterMs = 1500;

interface Entry<Value> {
  readonly latest: Value | undefined;
  readonly loading: Promise<Value>;
  /** When a load that has ended began. Unset while one is running. */
  readonly loadedAt?: number;
}

/**
 * Keeps values for half a second, within its bytes, and runs one load at a time for each key.
 * lru-cache's `fetch` does not list the keys that are loading, so `dropUnder` would miss them.
 */
export class ShortCache<Value, Context = void> {
  readonly #entries: ByteCache<string, Entry<Value>>;
  readonly #load: (key: string, context: Context) => Promise<Value>;

  constructor(mebibytes: number, load: (key: string, context: Context) => Promise<Value>) {
    this.#entries = new ByteCache(mebibytes);
    this.#load = load;
  }

  /** `context` goes to the load, if there is one. */
  get(key: string, context: Context): Promise<Value> {
    return this.#refreshed(key, context).loading;
  }

  /** The last value, unless nobody has asked for a while, for a caller that must not wait. An old one is being reloaded. */
  latest(key: string, context: Context): Value | undefined {
    return this.#entries.has(key) ? this.#refreshed(key, context).latest : undefined;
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

  #refreshed(key: string, context: Context): Entry<Value> {
    const old = this.#entries.get(key);
    const now = performance.now();
    if (old && now - (old.loadedAt ?? now) < cacheLifeMs) return old;

    const entry: Entry<Value> = {
      latest: now - (old?.loadedAt ?? now) < idleAfterMs ? old?.latest : undefined,
      loading: this.#load(key, context),
    };
    this.#entries.set(key, entry);
    // The entry is replaced, not changed, so that it is measured again.
    const keep = (latest: Value | undefined): void => {
      if (this.#entries.peek(key) === entry)
        this.#entries.set(key, { latest, loading: entry.loading, loadedAt: now });
    };
    // A failure is kept as long as a value, so that a struggling database is not asked more often.
    entry.loading.then(keep, () => keep(entry.latest));
    return entry;
  }
}
