import { Loaded } from "./loaded.ts";

/** Something that only one order can have at a time. With no order, an operator has set it aside. */
export interface Reservation {
  readonly orderNo: string | null;
}

/** By name. Each is a row under a primary key, so the database refuses a second taker. */
export class Reservations extends Loaded<Reservation> {
  /** For each name that has changed, whether it had a row. */
  readonly changed = new Map<string, boolean>();

  take(name: string, reservation: Reservation): void {
    if (this.peek(name)) throw new Error(`${name} is already reserved`);
    if (!this.changed.has(name)) this.changed.set(name, false);
    this.set(name, reservation);
  }

  release(name: string): void {
    if (!this.changed.has(name)) this.changed.set(name, true);
    this.set(name, null);
  }
}
