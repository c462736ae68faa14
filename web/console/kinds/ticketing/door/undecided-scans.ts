import { hashOf } from "./offline/door-list.ts";

/** A code that the visitor shows, or a ticket that a search found. */
export type Shown = { readonly code: string } | { readonly ticketId: string };

type Entries = Record<string, { key: string; at: number }>;

const storageKey = "rushgate.undecided-scans";
/** Later on, the same code is more likely a copy than a retry. */
const retryMs = 120_000;

/**
 * The idempotency keys of scans that have had no verdict. Those tickets may have been admitted, and
 * under the same key they still are, instead of showing as used. Storage keeps them over a reload.
 */
export class UndecidedScans {
  readonly #storage: Pick<Storage, "getItem" | "setItem">;
  readonly #performanceId: string;

  constructor(storage: Pick<Storage, "getItem" | "setItem">, performanceId: string) {
    this.#storage = storage;
    this.#performanceId = performanceId;
  }

  keyOf(shown: Shown): string | undefined {
    return this.#read()[this.#nameOf(shown)]?.key;
  }

  add(shown: Shown, key: string): void {
    this.#write({ [this.#nameOf(shown)]: { key, at: Date.now() }, ...this.#read() });
  }

  remove(shown: Shown): void {
    const { [this.#nameOf(shown)]: _decided, ...rest } = this.#read();
    this.#write(rest);
  }

  #read(): Entries {
    const stored: Entries = JSON.parse(this.#storage.getItem(storageKey) ?? "{}");
    return Object.fromEntries(
      Object.entries(stored).filter(([, { at }]) => Date.now() - at < retryMs),
    );
  }

  #write(entries: Entries): void {
    this.#storage.setItem(storageKey, JSON.stringify(entries));
  }

  /** The same for every spelling that the server takes for one code. The code itself is never stored. */
  #nameOf(shown: Shown): string {
    return "code" in shown
      ? `hash ${hashOf(this.#performanceId, shown.code)}`
      : `id ${shown.ticketId}`;
  }
}
