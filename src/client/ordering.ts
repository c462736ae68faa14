import type { Credentials } from "./credentials.ts";
import { sleep, uniqueId, withJitter } from "./platform.ts";
import { isPassing, parseObject, type Requests, type Wait } from "./requests.ts";
import type { Memory } from "./storage.ts";
import type { Order, OrderRequest, Problem, Result } from "./types.ts";

export interface OrderOptions {
  /** Your own idempotency key, as when relaying for a shopper. The SDK then remembers nothing. */
  readonly key?: string;
  /** Called before each wait. A reason of `pending` means that the order is in line. */
  readonly onWait?: (wait: Wait) => void;
}

interface Attempt {
  readonly key: string;
  readonly body: OrderRequest;
  readonly startedAt: number;
}

interface Flight {
  readonly signature: string;
  readonly listeners: ((wait: Wait) => void)[];
  readonly result: Promise<Result<Order>>;
}

const patienceMs = 120_000;
/** After this, an order that never got its answer is no longer what the shopper means to do. */
const attemptLifeMs = 600_000;

/** Places orders exactly once, through taps, retries, 202s and reloads. */
export class Ordering {
  readonly #requests: Requests;
  readonly #credentials: Credentials;
  readonly #memory: Memory;
  readonly #flights = new Map<string, Flight>();

  constructor(requests: Requests, credentials: Credentials, memory: Memory) {
    this.#requests = requests;
    this.#credentials = credentials;
    this.#memory = memory;
  }

  /** A call that repeats one in flight joins it. A different one for the campaign waits its turn. */
  place(
    campaignId: string,
    body: OrderRequest,
    { key, onWait }: OrderOptions,
  ): Promise<Result<Order>> {
    const signature = JSON.stringify([key, body]);
    let flight = this.#flights.get(campaignId);
    if (flight?.signature !== signature) {
      const listeners: Flight["listeners"] = [];
      const tell = (wait: Wait): void => {
        for (const listener of listeners) listener(wait);
      };
      const start = (): Promise<Result<Order>> =>
        key === undefined
          ? this.#sendRemembered(campaignId, body, tell)
          : this.#send(campaignId, key, body, tell);
      const result = (flight?.result.then(start, start) ?? start()).finally(() => {
        if (this.#flights.get(campaignId)?.result === result) this.#flights.delete(campaignId);
      });
      flight = { signature, listeners, result };
      this.#flights.set(campaignId, flight);
    }
    if (onWait) flight.listeners.push(onWait);
    return flight.result;
  }

  /** The order that this shopper sent to the campaign and has no answer to, if any. */
  unanswered(campaignId: string): OrderRequest | undefined {
    return this.#recall(this.#slot(campaignId))?.body;
  }

  async #sendRemembered(
    campaignId: string,
    body: OrderRequest,
    tell: (wait: Wait) => void,
  ): Promise<Result<Order>> {
    if (this.#credentials.token === null) await this.#credentials.replace(null);
    const slot = this.#slot(campaignId);
    // Even with another body: under one key, at most one of the two can succeed.
    const earlier = this.#recall(slot);
    const key = earlier?.key ?? uniqueId();
    this.#memory.set(slot, JSON.stringify({ key, body, startedAt: Date.now() } satisfies Attempt));

    let mayHaveArrived = earlier !== undefined;
    const result = await this.#send(campaignId, key, body, (wait) => {
      mayHaveArrived ||= wait.reason !== "rate_limited";
      tell(wait);
    });
    if (result.ok || isDecided(result.problem, mayHaveArrived)) this.#memory.set(slot, null);
    return result;
  }

  async #send(
    campaignId: string,
    key: string,
    body: OrderRequest,
    tell: (wait: Wait) => void,
  ): Promise<Result<Order>> {
    const call = {
      method: "POST",
      route: "/v1/campaigns/{id}/orders",
      path: { id: campaignId },
      headers: { "idempotency-key": key },
      body,
    };
    const giveUpAt = Date.now() + patienceMs;
    for (;;) {
      const result = await this.#requests.sendWithRetries<Order>(call, tell);
      if (result.ok || result.problem.code !== "pending" || Date.now() > giveUpAt) return result;
      const ms = withJitter(result.problem.retryAfterMs ?? 1000);
      tell({ reason: "pending", ms });
      await sleep(ms);
    }
  }

  #slot(campaignId: string): string {
    return `order:${campaignId}:${this.#credentials.userId}`;
  }

  #recall(slot: string): Attempt | undefined {
    const attempt = parseObject(this.#memory.get(slot) ?? "") as Attempt | undefined;
    if (attempt && Math.abs(Date.now() - attempt.startedAt) < attemptLifeMs) return attempt;
    // It holds a delivery address, which should not outlive its use.
    this.#memory.set(slot, null);
    return undefined;
  }
}

/** Being turned away at the door says nothing of an earlier try that may have got in. */
function isDecided(problem: Problem, mayHaveArrived: boolean): boolean {
  if (problem.code === "rate_limited" || problem.code === "unauthenticated") return !mayHaveArrived;
  return problem.code !== "pending" && !isPassing(problem);
}
