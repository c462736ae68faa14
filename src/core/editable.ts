import { Loaded } from "./loaded.ts";
import type { RowChange } from "./records.ts";

/** Rows that are loaded one at a time, and what is left to write of them. */
export class Editable<Row> extends Loaded<Row> {
  readonly changed = new Map<string, RowChange<Row>>();

  put(key: string, row: Row): void {
    const { before } = this.changed.get(key) ?? { before: this.find(key) };
    this.changed.set(key, { before, after: row });
    this.set(key, row);
  }
}
