import type { Change } from "./change.ts";
import { Loaded } from "./loaded.ts";
import type { KeyedRequest } from "./order.ts";
import { pairKey } from "./pair-key.ts";
import type { RowChange } from "./records.ts";
import { type Refusal, refuse } from "./refusal.ts";
import type { Acceptance } from "./rule.ts";

/** Further ways to find a journal's rows. */
export interface JournalKeys<Row> {
  /** A key that no two rows share. Saving a row under a key that is taken changes that row. */
  readonly keyOf?: ((row: Row) => string) | undefined;
  readonly groupOf?: ((row: Row) => string) | undefined;
}

/** A batch's part of a table whose rows are each made by one request. `get` finds rows by `keyOf`. */
export class Journal<Row extends KeyedRequest> extends Loaded<Row> {
  /** By `requestOf`, each as it was when the batch first saw it. */
  readonly requests: Loaded<Row>;
  /** By `groupOf`. */
  readonly groups: Loaded<readonly Row[]>;
  /** What is left to write, by `requestOf`. */
  readonly changed = new Map<string, RowChange<Row>>();
  readonly keys: JournalKeys<Row>;

  constructor(name: string, keys: JournalKeys<Row>) {
    super(name);
    this.requests = new Loaded(`${name} by request`);
    this.groups = new Loaded(`${name} by group`);
    this.keys = keys;
  }

  /** Gives the request's row, once it is loaded. */
  need(request: KeyedRequest): Row | undefined {
    return this.requests.want(requestOf(request));
  }

  /** The stored answer, if this idempotency key has already succeeded. */
  recall(request: KeyedRequest): Acceptance<Row> | Refusal | undefined {
    const row = this.requests.find(requestOf(request));
    if (!row) return undefined;
    return row.digest === request.digest ? { changes: [], result: row } : refuse("key_reused");
  }

  save(row: Row): Change {
    return { type: "row", table: this, row };
  }

  put(row: Row): void {
    const [request, key, group] = [
      requestOf(row),
      this.keys.keyOf?.(row),
      this.keys.groupOf?.(row),
    ];
    const old = key === undefined ? undefined : this.peek(key);
    const { before } = this.changed.get(request) ?? { before: old };
    this.changed.set(request, { before, after: row });
    if (!old) this.requests.set(request, row);
    if (key !== undefined) this.set(key, row);
    const others = group === undefined ? undefined : this.groups.peek(group);
    if (group !== undefined && others)
      this.groups.set(group, [...others.filter((other) => requestOf(other) !== request), row]);
  }
}

export function requestOf({ key, userId }: KeyedRequest): string {
  return pairKey(key, userId);
}
