import type { RateLimits } from "../../../core/campaign.ts";

/** Counts requests in the present second, and so remembers no more than that. */
export class RateWindow {
  #second = 0;
  readonly #byUser = new Map<string, number>();
  readonly #byAddress = new Map<string, number>();

  /** What a user sends beyond their own limit is not held against others at their address. */
  allows(userId: string, address: string, rateLimits: RateLimits): boolean {
    const second = Math.floor(performance.now() / 1000);
    if (second !== this.#second) {
      this.#second = second;
      this.#byUser.clear();
      this.#byAddress.clear();
    }
    return (
      count(this.#byUser, userId) <= rateLimits.userPerSecond &&
      count(this.#byAddress, address) <= rateLimits.ipPerSecond
    );
  }
}

function count(counts: Map<string, number>, subject: string): number {
  const requests = (counts.get(subject) ?? 0) + 1;
  counts.set(subject, requests);
  return requests;
}
