import { platform } from "./platform.ts";

/** The part of `localStorage` that the SDK uses. */
export interface Storage {
  getItem(key: string): string | null | undefined;
  setItem(key: string, value: string): void;
  removeItem(key: string): void;
}

/** Storage that never throws. What cannot be stored, as in private browsing, lasts for the page. */
export class Memory {
  readonly #given: Storage | undefined;
  readonly #unsaved = new Map<string, string | null>();

  constructor(storage: Storage | undefined) {
    this.#given = storage;
  }

  get(key: string): string | null {
    if (this.#unsaved.has(key)) return this.#unsaved.get(key) ?? null;
    try {
      return this.#storage()?.getItem(`rushgate:${key}`) || null;
    } catch {
      return null;
    }
  }

  set(key: string, value: string | null): void {
    this.#unsaved.delete(key);
    try {
      const storage = this.#storage();
      if (value === null) storage?.removeItem(`rushgate:${key}`);
      else if (storage) storage.setItem(`rushgate:${key}`, value);
      else this.#unsaved.set(key, value);
    } catch {
      this.#unsaved.set(key, value);
    }
  }

  // A server's own localStorage would be shared by all the shoppers that it acts for.
  #storage(): Storage | undefined {
    return this.#given ?? (platform.document ? platform.localStorage : undefined);
  }
}
