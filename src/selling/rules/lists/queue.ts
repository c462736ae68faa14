import type { Change } from "../../../core/change.ts";
import { Pages } from "../../../core/kind-rows.ts";

/** A waiting entry that has its rank. The lowest is served first. */
export interface Queued {
  readonly item: string;
  readonly shape: number;
  readonly rank: number;
  readonly id: string;
}

export interface QueueQuery extends Pick<Queued, "item" | "shape"> {
  readonly limit: number;
}

/** The front of each shape's queue as it was stored, and what a batch adds and removes. */
export class Queue extends Pages<QueueQuery, Queued> {
  readonly joined: Queued[] = [];
  readonly left: Queued[] = [];

  join(queued: Queued): Change {
    return { type: "row", table: this, row: { to: this.joined, queued } };
  }

  leave(queued: Queued): Change {
    return { type: "row", table: this, row: { to: this.left, queued } };
  }

  put({ to, queued }: { readonly to: Queued[]; readonly queued: Queued }): void {
    to.push(queued);
  }
}

export function isAhead(first: Queued, second: Queued): boolean {
  return first.rank < second.rank || (first.rank === second.rank && first.id < second.id);
}
