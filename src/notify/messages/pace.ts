import { setTimeout as sleep } from "node:timers/promises";
import { lockBookings, saveBookings } from "../../store/call-bookings.ts";
import type { Store } from "../../store/store.ts";

/** One commit books this much time, so a high rate costs no more commits than a low one. */
const bookingMs = 250;
/** Nothing books further ahead, so a booking beyond it was made before the clock was set back. */
const horizonMs = 60_000;

/** Spaces calls evenly. Their turns are booked in the database, so all nodes keep to one rate. */
export class Pace {
  readonly #store: Store;
  readonly #name: string;
  readonly #perSecond: number;
  /** By `performance.now`. */
  #turns: number[] = [];
  #booking: Promise<void> | undefined;

  constructor(store: Store, name: string, perSecond: number) {
    this.#store = store;
    this.#name = name;
    this.#perSecond = perSecond;
  }

  async awaitTurn(): Promise<void> {
    for (;;) {
      const turn = this.#turns.shift();
      if (turn === undefined) {
        this.#booking ??= this.#book().finally(() => {
          this.#booking = undefined;
        });
        await this.#booking;
        continue;
      }
      const waitMs = turn - performance.now();
      if (waitMs > 0) return sleep(waitMs);
      // Turns that went unused must not add up to a burst.
      if (waitMs > -bookingMs) return;
    }
  }

  async #book(): Promise<void> {
    const intervalMs = 1000 / this.#perSecond;
    const length = Math.ceil(bookingMs / intervalMs);
    const waitMs = await this.#store.sideTransaction(async (session) => {
      const { freeAt = 0 } = (await lockBookings(session, [this.#name])).get(this.#name) ?? {};
      const now = await session.now();
      const from = freeAt > now + horizonMs ? now : Math.max(freeAt, now);
      const booking = { freeAt: from + Math.ceil(length * intervalMs), holder: null };
      await saveBookings(session, new Map([[this.#name, booking]]), now);
      return from - now;
    });
    const first = performance.now() + waitMs;
    this.#turns = Array.from({ length }, (_, index) => first + index * intervalMs);
  }
}
