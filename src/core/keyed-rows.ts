import type { Change } from "./change.ts";
import { Loaded } from "./loaded.ts";
import type { RowChange } from "./records.ts";

/** A batch's part of a table whose rows are found, and changed, by one key. */
export class KeyedRows<Row extends object> extends Loaded<Row> {
  readonly changed = new Map<string, RowChange<Row>>();
  readonly keyOf: (row: Row) => string;

  constructor(name: string, keyOf: (row: Row) => string) {
    super(name);
    this.keyOf = keyOf;
  }

  save(row: Row): Change {
    return { type: "row", table: this, row };
  }

  put(row: Row): void {
    const key = this.keyOf(row);
    const { before } = this.changed.get(key) ?? { before: this.find(key) };
    this.changed.set(key, { before, after: row });
    this.set(key, row);
  }
}
