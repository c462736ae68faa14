import type { History } from "../../../core/history.ts";
import type { Movement } from "../../../core/ledger.ts";
import type { Layout, Seat } from "./layout.ts";
import { SeatFinder } from "./seat-finder.ts";
import { compareSeatNumbers } from "./seat-number.ts";

/** Which seats are free. It is kept between batches, and follows the ledger. */
export class SeatMap {
  readonly layout: Layout;
  /** The last ledger entry that it has followed. */
  ledgerLength = 0;
  /** The commit history that the map was built from. */
  history: History = [];
  /** One bit for each seat, in the layout's order, from the lowest bit of each byte. */
  readonly takenBits: Uint8Array;
  readonly #finders = new Map<string, SeatFinder>();

  constructor(layout: Layout) {
    this.layout = layout;
    this.takenBits = new Uint8Array(Math.ceil(layout.seats.length / 8));
  }

  seat(id: string): Seat | undefined {
    return this.layout.seats[this.layout.indexes.get(id) ?? -1];
  }

  isFree(id: string): boolean {
    const index = this.layout.indexes.get(id);
    return index !== undefined && this.#isFree(index);
  }

  set(id: string, isFree: boolean): void {
    const index = this.layout.indexes.get(id);
    if (index !== undefined) this.#set(index, isFree);
  }

  follow({ seats = [], change }: Movement): void {
    if (change.available !== 0) for (const id of seats) this.set(id, change.available > 0);
  }

  /** The best free seats of a tier, other than `besides`. Split, they come in groups as large as can be. */
  choose(
    item: string,
    party: number,
    maySplit: boolean,
    besides: readonly string[] = [],
  ): Seat[] | undefined {
    const finder = this.#finderOf(item);
    const setAside = besides
      .filter((id) => this.isFree(id))
      .map((id) => this.layout.indexes.get(id) as number);
    for (const index of setAside) this.#set(index, false);
    const chosen: number[] = [];
    const seatAt = (index: number): Seat => this.layout.seats[index] as Seat;
    for (let size = party; size > 0; size = Math.min(size, party - chosen.length)) {
      const group = finder
        .find(size)
        ?.sort((first, second) => compareSeatNumbers(seatAt(first).number, seatAt(second).number));
      if (!group && !maySplit) break;
      if (!group) size -= 1;
      for (const index of group ?? []) this.#set(index, false);
      chosen.push(...(group ?? []));
    }
    // Choosing changes nothing: the seats are taken when the order's changes are applied.
    for (const index of [...setAside, ...chosen]) this.#set(index, true);
    return chosen.length === party ? chosen.map(seatAt) : undefined;
  }

  /** How many free seats of a tier `choose` may hand out. */
  countOffered(item: string): number {
    return this.#finderOf(item).freeCount;
  }

  #isFree(index: number): boolean {
    return ((this.takenBits[index >> 3] as number) & (1 << (index & 7))) === 0;
  }

  #set(index: number, isFree: boolean): void {
    if (this.#isFree(index) === isFree) return;
    (this.takenBits[index >> 3] as number) ^= 1 << (index & 7);
    this.#finders.get((this.layout.seats[index] as Seat).item)?.set(index, isFree);
  }

  #finderOf(item: string): SeatFinder {
    let finder = this.#finders.get(item);
    if (!finder) {
      finder = new SeatFinder(this.layout.seats, item, (index) => this.#isFree(index));
      this.#finders.set(item, finder);
    }
    return finder;
  }
}
