import { maxNamedUnits } from "../../../core/stock.ts";
import { adjacencyOf } from "./adjacency.ts";
import type { Seat } from "./layout.ts";

export const maxParty = maxNamedUnits;

/** A change reaches at most two buckets, since one is wider than a party and its neighbours. */
const bucketSize = 128;
const margin = 2;
const gap = -1;
/** More than any party's ranks can add up to. */
const strandingCost = 2 ** 32;

interface Bests {
  /** Each bucket's count of changes when it was last searched. */
  readonly searchedAt: Float64Array;
  readonly costs: Float64Array;
  readonly starts: Int32Array;
}

/**
 * Finds the best adjacent seats of one tier: those that leave the fewest lone seats beside them,
 * and among such, the ones that come first in the layout. The seats lie in one line, with a gap at
 * each aisle and row's end. Each stretch of the line remembers its best until it changes.
 */
export class SeatFinder {
  /** Indexes in the layout. */
  readonly #line: Int32Array;
  readonly #positions = new Map<number, number>();
  readonly #free: Uint8Array;
  readonly #changes: Float64Array;
  readonly #bestsByParty = new Map<number, Bests>();
  #freeCount = 0;

  constructor(seats: readonly Seat[], item: string, isFree: (index: number) => boolean) {
    this.#line = Int32Array.from(lineUp(seats, item));
    this.#free = new Uint8Array(this.#line.length);
    this.#changes = new Float64Array(Math.ceil(this.#line.length / bucketSize)).fill(1);
    for (const [position, index] of this.#line.entries()) {
      if (index === gap) continue;
      this.#positions.set(index, position);
      this.#free[position] = Number(isFree(index));
      this.#freeCount += Number(isFree(index));
    }
  }

  /** How many of the seats that it may hand out are free. */
  get freeCount(): number {
    return this.#freeCount;
  }

  set(index: number, isFree: boolean): void {
    const position = this.#positions.get(index);
    if (position === undefined) return;
    this.#freeCount += Number(isFree) - (this.#free[position] as number);
    this.#free[position] = Number(isFree);
    for (const reach of [Math.max(position - maxParty - 1, 0), position + margin]) {
      (this.#changes[Math.floor(reach / bucketSize)] as number) += 1;
    }
  }

  /** Indexes in the layout, as they stand in their row. */
  find(party: number): number[] | undefined {
    const { searchedAt, costs, starts } = this.#bestsFor(party);
    let [lowest, start] = [Number.POSITIVE_INFINITY, 0];
    for (let bucket = 0; bucket < costs.length; bucket++) {
      if (searchedAt[bucket] !== this.#changes[bucket]) this.#search(party, bucket);
      if ((costs[bucket] as number) >= lowest) continue;
      lowest = costs[bucket] as number;
      start = starts[bucket] as number;
    }
    return Number.isFinite(lowest)
      ? Array.from(this.#line.subarray(start, start + party))
      : undefined;
  }

  #bestsFor(party: number): Bests {
    let bests = this.#bestsByParty.get(party);
    if (!bests) {
      const { length } = this.#changes;
      bests = {
        searchedAt: new Float64Array(length),
        costs: new Float64Array(length),
        starts: new Int32Array(length),
      };
      this.#bestsByParty.set(party, bests);
    }
    return bests;
  }

  #search(party: number, bucket: number): void {
    const { searchedAt, costs, starts } = this.#bestsFor(party);
    const [free, line] = [this.#free, this.#line];
    const first = bucket * bucketSize;
    const last = Math.min(first + bucketSize + party - 1, line.length) - 1;
    let lowest = Number.POSITIVE_INFINITY;
    for (let end = first, run = 0, ranks = 0; end <= last; end++) {
      if (!free[end]) {
        run = ranks = 0;
        continue;
      }
      ranks += (line[end] as number) - (++run > party ? (line[end - party] as number) : 0);
      if (run < party) continue;
      const start = end - party + 1;
      const stranded =
        Number(free[start - 1] === 1 && !free[start - 2]) +
        Number(free[end + 1] === 1 && !free[end + 2]);
      const cost = stranded * strandingCost + ranks;
      if (cost >= lowest) continue;
      lowest = cost;
      starts[bucket] = start;
    }
    costs[bucket] = lowest;
    searchedAt[bucket] = this.#changes[bucket] as number;
  }
}

/** A seat with a kind is left out, unless the tier has no others: to order that tier is to ask for one. */
function lineUp(seats: readonly Seat[], item: string): number[] {
  const { sections, columns } = adjacencyOf(seats);
  const hasOrdinary = seats.some((seat) => seat.item === item && !seat.kind);
  const line = [gap];
  for (const rows of sections.values()) {
    for (const row of rows.values()) {
      let next = Number.NaN;
      for (const index of row) {
        const seat = seats[index] as Seat;
        if (seat.item !== item || (seat.kind && hasOrdinary)) continue;
        if (columns[index] !== next) line.push(gap);
        line.push(index);
        next = (columns[index] as number) + 1;
      }
    }
  }
  line.push(gap, gap);
  return line;
}
