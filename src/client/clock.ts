import { onWake, platform } from "./platform.ts";
import type { Requests } from "./requests.ts";

const driftToleranceMs = 1000;
const slowReplyMs = 1000;

/** The server's time, for countdowns. It is the device's wall clock plus a measured offset. */
export class Clock {
  readonly #requests: Requests;
  #offsetMs = 0;
  /** The wall clock less the steady clock at the last reading. Unset before the first. */
  #drift: number | undefined;
  #nextReadingAt = Number.NEGATIVE_INFINITY;
  #reading: Promise<boolean> | undefined;
  #stopWaking: (() => void) | undefined;

  constructor(requests: Requests) {
    this.#requests = requests;
  }

  /** Epoch milliseconds. Until `sync` has first succeeded, that is the device's own time. */
  now(): number {
    // The two clocks part when the device sleeps or its clock is set. Only the server knows which.
    const hasDrifted =
      this.#drift === undefined || Math.abs(drift() - this.#drift) > driftToleranceMs;
    if (hasDrifted && steadyNow() >= this.#nextReadingAt) void this.sync();
    return Date.now() + this.#offsetMs;
  }

  /** Measures the offset, and says whether that worked. */
  sync(): Promise<boolean> {
    this.#stopWaking ??= onWake(() => void this.sync());
    this.#reading ??= this.#read().finally(() => {
      this.#reading = undefined;
    });
    return this.#reading;
  }

  stop(): void {
    this.#stopWaking?.();
    this.#stopWaking = undefined;
  }

  async #read(): Promise<boolean> {
    let quickestMs = Number.POSITIVE_INFINITY;
    // A reading can be wrong by half its round trip, so a slow one is taken again.
    for (let attempt = 0; attempt < 3 && quickestMs > slowReplyMs; attempt++) {
      const askedAt = steadyNow();
      const result = await this.#requests.send<{ now: string }>({
        method: "GET",
        route: "/v1/time",
      });
      const roundTripMs = steadyNow() - askedAt;
      if (!result.ok) break;
      if (roundTripMs > quickestMs) continue;
      quickestMs = roundTripMs;
      this.#offsetMs = Date.parse(result.data.now) + roundTripMs / 2 - Date.now();
      this.#drift = drift();
    }
    const hasWorked = Number.isFinite(quickestMs);
    this.#nextReadingAt = steadyNow() + (hasWorked ? 0 : 3000);
    return hasWorked;
  }
}

function steadyNow(): number {
  return platform.performance?.now() ?? Date.now();
}

function drift(): number {
  return Date.now() - steadyNow();
}
