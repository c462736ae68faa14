import { Loaded } from "./loaded.ts";

export interface RowChange<Row> {
  /** As it was stored, or `undefined` for a new one. */
  readonly before: Row | undefined;
  readonly after: Row;
}

/** Rows that are loaded a group at a time, such as one order's payments, and what is left to write. */
export class Records<Row extends { readonly id: string }> extends Loaded<readonly Row[]> {
  readonly changed = new Map<string, RowChange<Row>>();

  all(group: string): readonly Row[] {
    return this.find(group) ?? [];
  }

  one(group: string, id: string): Row | undefined {
    return this.all(group).find((row) => row.id === id);
  }

  load(group: string, row: Row): void {
    this.set(group, [...this.all(group), row]);
  }

  /** Answers the row that it replaced. */
  put(group: string, row: Row): Row | undefined {
    const rows = this.all(group);
    const old = this.one(group, row.id);
    this.set(group, old ? rows.map((other) => (other === old ? row : other)) : [...rows, row]);
    const { before } = this.changed.get(row.id) ?? { before: old };
    this.changed.set(row.id, { before, after: row });
    return old;
  }
}
