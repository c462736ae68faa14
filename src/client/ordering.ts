import type { Credentials } from "./credentials.ts";
import { uniqueId } from "./platform.ts";
import { isDecided, type Requests, type Wait } from "./requests.ts";
import type { Memory } from "./storage.ts";
import type { Order, OrderRequest, Result } from "./types.ts";
import { type Attempt, Unanswered } from "./unanswered.ts";

export interface OrderOptions {
  /** Your own idempotency key, as when relaying for a shopper. The SDK then remembers nothing. */
  readonly key?: string;
  /** Called before each wait. A reason of `pending` means that the order is in line. */
  readonly onWait?: (wait: Wait) => void;
}

interface Purchase {
  readonly campaignId: string;
  /** Whose order it is, and in which campaign. */
  readonly slot: string;
  readonly body: OrderRequest;
  readonly listeners: ((wait: Wait) => void)[];
}

/** After this, an order that never got its answer is no longer what the shopper means to do. */
const attemptLifeMs = 600_000;

/** Places orders exactly once, through taps, retries, 202s and reloads. */
export class Ordering {
  readonly #requests: Requests;
  readonly #credentials: Credentials;
  readonly #unanswered: Unanswered<Attempt & { readonly body: OrderRequest }>;
  readonly #inFlight = new Map<string, Purchase & { result: Promise<Result<Order>> }>();

  constructor(requests: Requests, credentials: Credentials, memory: Memory) {
    this.#requests = requests;
    this.#credentials = credentials;
    this.#unanswered = new Unanswered(memory, "orders", attemptLifeMs);
  }

  /** A call that repeats one in flight joins it. */
  async place(
    campaignId: string,
    body: OrderRequest,
    { key, onWait }: OrderOptions,
    task?: string,
  ): Promise<Result<Order>> {
    if (this.#credentials.token === null) await this.#credentials.replace(null);
    // Grabs of different tasks are different purchases, and must not share a key.
    const slot = this.#slot(task === undefined ? campaignId : `${campaignId}/${task}`);
    const signature = JSON.stringify([slot, key, body]);
    let flight = this.#inFlight.get(signature);
    if (!flight) {
      const purchase: Purchase = { campaignId, slot, body, listeners: [] };
      const sending =
        key === undefined ? this.#sendRemembered(purchase) : this.#send(purchase, key);
      flight = { ...purchase, result: sending.finally(() => this.#inFlight.delete(signature)) };
      this.#inFlight.set(signature, flight);
    }
    if (onWait) flight.listeners.push(onWait);
    return flight.result;
  }

  /** The order that this shopper sent to the campaign and has no answer to, if any. */
  unanswered(campaignId: string): OrderRequest | undefined {
    return this.#unanswered.get(this.#slot(campaignId))?.body;
  }

  forget(): void {
    this.#unanswered.clear();
  }

  async #sendRemembered(purchase: Purchase): Promise<Result<Order>> {
    const { slot, body, listeners } = purchase;
    // Even with another body: under one key, at most one of the two can succeed.
    const earlier = this.#unanswered.get(slot);
    const key = earlier?.key ?? uniqueId();
    // Identity documents are never written to storage.
    this.#unanswered.set(slot, {
      key,
      body: { ...body, holders: undefined },
      startedAt: Date.now(),
    });

    let mayHaveArrived = earlier !== undefined;
    listeners.push(({ reason }) => {
      mayHaveArrived ||= reason !== "rate_limited";
    });
    const result = await this.#send(purchase, key);
    // A key that has not succeeded is still needed by any other order that shares it.
    const isShared = [...this.#inFlight.values()].some(
      (other) => other.slot === slot && other.body !== body,
    );
    const isOver = result.ok || (isDecided(result.problem, mayHaveArrived) && !isShared);
    if (isOver && this.#unanswered.get(slot)?.key === key) this.#unanswered.set(slot, undefined);
    return result;
  }

  async #send({ campaignId, body, listeners }: Purchase, key: string): Promise<Result<Order>> {
    const call = {
      method: "POST",
      route: "/v1/campaigns/{id}/orders",
      path: { id: campaignId },
      key,
      body,
    };
    return this.#requests.sendUntilDecided(call, (wait) => {
      for (const listener of listeners) listener(wait);
    });
  }

  #slot(campaignId: string): string {
    return `${campaignId} ${this.#credentials.userId}`;
  }
}
