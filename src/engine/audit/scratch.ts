import Database from "better-sqlite3";
import { inPages } from "../../store/page.ts";

const mostInMemory = 10_000;

/** An audit's working maps. All but their latest entries are in a temporary file, so memory does not grow with the campaign. */
export class Scratch {
  #file: Database.Database | undefined;
  #tables = 0;

  map<Value>(): ScratchMap<Value> {
    return new ScratchMap(() => {
      // With no name, SQLite makes a file that nothing else can open, and that goes with the process.
      this.#file ??= new Database("");
      this.#file.pragma("journal_mode = off");
      return new Table(this.#file, `map_${this.#tables++}`);
    });
  }

  close(): void {
    this.#file?.close();
  }
}

/** Values must survive JSON. One that was read or set may be changed in place until the map's next use. */
export class ScratchMap<Value> {
  /** `undefined` hides a stored entry that has been taken. */
  readonly #latest = new Map<string, Value | undefined>();
  readonly #openTable: () => Table;
  #table: Table | undefined;

  constructor(openTable: () => Table) {
    this.#openTable = openTable;
  }

  get(key: string): Value | undefined {
    const value = this.#find(key);
    if (value !== undefined) this.set(key, value);
    return value;
  }

  /** Adds the entry if it is missing. */
  ensure(key: string, create: () => Value): Value {
    const found = this.#find(key);
    const value = found === undefined ? create() : found;
    this.set(key, value);
    return value;
  }

  /** Gives the entry, and removes it. */
  take(key: string): Value | undefined {
    const value = this.#find(key);
    if (!this.#table) this.#latest.delete(key);
    else if (value !== undefined) this.set(key, undefined);
    return value;
  }

  set(key: string, value: Value | undefined): void {
    if (this.#latest.size >= mostInMemory && !this.#latest.has(key)) this.#spill();
    this.#latest.set(key, value);
  }

  /** Removes the entry if it has this value, and says whether it had. */
  takeIf(key: string, expected: Value): boolean {
    const isExpected = this.#find(key) === expected;
    if (isExpected) this.take(key);
    return isExpected;
  }

  /** The map must not be used meanwhile. */
  async visit(visit: (value: Value, key: string) => void): Promise<void> {
    const table = this.#table;
    if (!table) return this.#latest.forEach((value, key) => void visit(value as Value, key));
    this.#spill();
    for await (const page of inPages<Row>(async (last, limit) => table.page(last?.key, limit)))
      for (const { key, value } of page) visit(JSON.parse(value), key);
  }

  #find(key: string): Value | undefined {
    if (!this.#table || this.#latest.has(key)) return this.#latest.get(key);
    const stored = this.#table.find(key);
    return stored === undefined ? undefined : JSON.parse(stored);
  }

  #spill(): void {
    this.#table ??= this.#openTable();
    this.#table.write(this.#latest);
    this.#latest.clear();
  }
}

interface Row {
  readonly key: string;
  readonly value: string;
}

class Table {
  readonly find: (key: string) => string | undefined;
  readonly page: (after: string | undefined, limit: number) => Row[];
  readonly write: (entries: ReadonlyMap<string, unknown>) => void;

  constructor(file: Database.Database, name: string) {
    file.exec(`create table ${name} (key text primary key, value text) without rowid`);
    const find = file.prepare<[string], string>(`select value from ${name} where key = ?`).pluck();
    const page = file.prepare<[string, number], Row>(
      `select * from ${name} where key >= ? order by key limit ?`,
    );
    const put = file.prepare(`replace into ${name} values (?, ?)`);
    const remove = file.prepare(`delete from ${name} where key = ?`);
    this.find = (key) => find.get(key);
    this.page = (after, limit) => page.all(after === undefined ? "" : `${after}\0`, limit);
    this.write = file.transaction((entries: ReadonlyMap<string, unknown>) => {
      for (const [key, value] of entries)
        if (value === undefined) remove.run(key);
        else put.run(key, JSON.stringify(value));
    });
  }
}
