import { Loaded } from "./loaded.ts";
import type { KeyedRequest } from "./order.ts";
import { pairKey } from "./pair-key.ts";
import { type Refusal, refuse } from "./refusal.ts";
import type { Acceptance } from "./rule.ts";

/** Rows that are never changed, each made by one request and found again by its key. */
export class Journal<Row extends KeyedRequest> extends Loaded<Row> {
  readonly added: Row[] = [];

  load(row: Row): void {
    this.set(pairKey(row.key, row.userId), row);
  }

  add(row: Row): void {
    this.load(row);
    this.added.push(row);
  }

  need({ key, userId }: KeyedRequest): void {
    this.want(pairKey(key, userId));
  }

  /** What a key that has already succeeded is answered. */
  recall({ key, userId, digest }: KeyedRequest): Acceptance<Row> | Refusal | undefined {
    const row = this.find(pairKey(key, userId));
    return row && (row.digest === digest ? { changes: [], result: row } : refuse("key_reused"));
  }
}
