import type { RoomView } from "../../../access/fairness/waiting-rooms.ts";
import { withJitter } from "../../../client/platform.ts";
import { type Calls, pause } from "./calls.ts";
import { deviceOf, get, post, type Shopper } from "./shoppers.ts";

interface QueueAnswer {
  readonly place: string;
  readonly rank: number;
  readonly position: number;
  readonly pass: string | null;
}

interface Waiter {
  readonly rank: number;
  wake(isCalled: boolean): void;
}

// As in the SDK.
const [nearPauseMs, farPauseMs] = [800, 2000];

/** The crowd in a waiting room. It shares one read of the room's progress, as it would behind a CDN. */
export class Line {
  readonly #path: string;
  readonly #calls: Calls;
  #waiters: Waiter[] = [];
  #view: RoomView | undefined;
  #isWatching = false;
  #length = 0;

  constructor(campaignId: string, calls: Calls) {
    this.#path = `/v1/campaigns/${campaignId}/queue`;
    this.#calls = calls;
  }

  /** How many have a place, and no pass yet. */
  get length(): number {
    return this.#length;
  }

  /** Answers the shopper's pass, unless they are turned away or the stock runs out first. */
  async pass(shopper: Shopper): Promise<string | undefined> {
    const show = (place?: string): Promise<QueueAnswer | undefined> =>
      this.#calls.make("room", post(this.#path, shopper.token, { place }, deviceOf(shopper)));
    let spot = await show();
    this.#length += 1;
    while (spot && spot.pass === null) {
      const isNear = spot.position <= 10 + 3 * (this.#view?.admitPerSecond ?? 0);
      await pause(withJitter(isNear ? nearPauseMs : farPauseMs));
      spot = (await this.#untilCalled(shopper, spot.rank)) ? await show(spot.place) : undefined;
    }
    this.#length -= 1;
    return spot?.pass ?? undefined;
  }

  #untilCalled(shopper: Shopper, rank: number): boolean | Promise<boolean> {
    if (!this.#isWatching) void this.#watch(shopper);
    if (this.#view?.state === "admitting" && rank <= this.#view.calledTo) return true;
    return new Promise((wake) => this.#waiters.push({ rank, wake }));
  }

  async #watch(reader: Shopper): Promise<void> {
    this.#isWatching = true;
    while (this.#length > 0) {
      const view = await this.#calls.make<RoomView>("room", get(this.#path, reader));
      if (view) this.#call(view);
      await pause(nearPauseMs);
    }
    this.#isWatching = false;
  }

  #call(view: RoomView): void {
    const isOver = view.state === "sold_out" || view.state === "closed";
    // If the server has lost the line, every shopper must present their place again.
    const isNew = this.#view !== undefined && this.#view.begunAt !== view.begunAt;
    const isWoken = ({ rank }: Waiter): boolean => isOver || isNew || rank <= view.calledTo;
    this.#view = view;
    for (const { wake } of this.#waiters.filter(isWoken)) wake(!isOver);
    this.#waiters = this.#waiters.filter((waiter) => !isWoken(waiter));
  }
}
