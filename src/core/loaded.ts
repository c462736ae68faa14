/**
 * The part of one table that a batch asked for. A row that was looked for and is not there reads
 * as `undefined`. Reading a row that was never asked for throws, so it is not mistaken for absent.
 */
export class Loaded<Row> {
  readonly #name: string;
  readonly #rows = new Map<string, Row | null>();
  #wanted = new Set<string>();

  constructor(name: string) {
    this.#name = name;
  }

  /** Asks for a row to be loaded, and returns it if that has happened. */
  want(key: string): Row | undefined {
    const row = this.#rows.get(key);
    if (row === undefined) this.#wanted.add(key);
    return row ?? undefined;
  }

  find(key: string): Row | undefined {
    const row = this.#rows.get(key);
    if (row === undefined) throw new Error(`${this.#name} ${JSON.stringify(key)} was not loaded`);
    return row ?? undefined;
  }

  get(key: string): Row {
    const row = this.find(key);
    if (row === undefined) throw new Error(`${this.#name} ${JSON.stringify(key)} does not exist`);
    return row;
  }

  /** The row if it is here, without asking for it. */
  peek(key: string): Row | undefined {
    return this.#rows.get(key) ?? undefined;
  }

  set(key: string, row: Row | null): void {
    this.#rows.set(key, row);
  }

  /** Hands the loader the keys to fetch. Those that it does not then `set` are absent. */
  takeWanted(): string[] {
    const keys = [...this.#wanted].filter((key) => !this.#rows.has(key));
    this.#wanted = new Set();
    for (const key of keys) this.#rows.set(key, null);
    return keys;
  }
}
