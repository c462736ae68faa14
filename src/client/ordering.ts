import type { AdmissionFlow } from "./admission.ts";
import type { Credentials } from "./credentials.ts";
import { type Attempt, ExpiringEntries } from "./expiring-entries.ts";
import { uniqueId } from "./platform.ts";
import { isDecided, mayHaveGotIn } from "./requests.ts";
import type { Memory } from "./storage.ts";
import type { Order, OrderRequest, Result } from "./types.ts";
import { Waiters, type WaitOptions } from "./waiters.ts";

export interface OrderOptions extends WaitOptions {
  /** Your own idempotency key, as when relaying for a shopper. The SDK then remembers nothing. */
  readonly key?: string;
}

export interface RevisableOptions<Body> extends OrderOptions {
  /**
   * Called when the person's turn comes after a wait in a waiting room. It gives the body to send
   * then, or `undefined` to end the call with `pass_required` and keep the pass.
   */
  readonly revise?: () => Body | undefined | Promise<Body | undefined>;
}

interface Purchase extends Pick<RevisableOptions<OrderRequest>, "revise"> {
  readonly campaignId: string;
  /** Whose order it is, and in which campaign. */
  readonly slot: string;
  readonly body: OrderRequest;
  readonly waiters: Waiters;
}

/** After this, an order that never got its answer is no longer what the shopper means to do. */
const attemptLifeMs = 600_000;

/** Places orders exactly once, through taps, retries, 202s and reloads. */
export class Ordering {
  readonly #admission: AdmissionFlow;
  readonly #credentials: Credentials;
  readonly #unanswered: ExpiringEntries<Attempt & { readonly body: OrderRequest }>;
  readonly #inFlight = new Map<string, Purchase & { result: Promise<Result<Order>> }>();

  constructor(admission: AdmissionFlow, credentials: Credentials, memory: Memory) {
    this.#admission = admission;
    this.#credentials = credentials;
    this.#unanswered = new ExpiringEntries(memory, "orders", attemptLifeMs);
  }

  /** A call that repeats one in flight joins it. */
  async place(
    campaignId: string,
    body: OrderRequest,
    { key, revise, ...caller }: RevisableOptions<OrderRequest>,
    task?: string,
  ): Promise<Result<Order>> {
    if (this.#credentials.token === null) await this.#credentials.replace(null);
    // Grabs of different tasks are different purchases, and must not share a key.
    const slot = this.#slot(task === undefined ? campaignId : `${campaignId}/${task}`);
    const signature = JSON.stringify([slot, key, body]);
    let flight = this.#inFlight.get(signature);
    if (flight) flight.waiters.add(caller);
    else {
      const waiters = new Waiters().add(caller);
      const purchase: Purchase = { campaignId, slot, body, revise, waiters };
      const sending =
        key === undefined ? this.#sendRemembered(purchase) : this.#send(purchase, key);
      flight = { ...purchase, result: sending.finally(() => this.#inFlight.delete(signature)) };
      this.#inFlight.set(signature, flight);
    }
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
    const { slot, body, revise, waiters } = purchase;
    // Even with another body: under one key, at most one of the two can succeed.
    const earlier = this.#unanswered.get(slot);
    const key = earlier?.key ?? uniqueId();
    const keep = (sent: OrderRequest | undefined): OrderRequest | undefined => {
      // Identity documents are never written to storage.
      const kept = sent && { ...sent, holders: undefined };
      if (kept) this.#unanswered.set(slot, { key, body: kept, startedAt: Date.now() });
      return sent;
    };
    keep(body);

    let mayHaveArrived = earlier !== undefined;
    waiters.listen((wait) => {
      mayHaveArrived ||= mayHaveGotIn(wait);
      // A waiting room can take longer than an attempt is remembered for.
      const kept = wait.reason === "pass_required" ? this.#unanswered.get(slot) : undefined;
      if (kept) this.#unanswered.set(slot, { ...kept, startedAt: Date.now() });
    });
    const result = await this.#send(
      { ...purchase, revise: revise && (async () => keep(await revise())) },
      key,
    );
    // A key that has not succeeded is still needed by any other order that shares it.
    const isShared = [...this.#inFlight.values()].some(
      (other) => other.slot === slot && other.body !== body,
    );
    const isOver = result.ok || (isDecided(result.problem, mayHaveArrived) && !isShared);
    if (isOver && this.#unanswered.get(slot)?.key === key) this.#unanswered.set(slot, undefined);
    return result;
  }

  async #send(
    { campaignId, body, revise, waiters }: Purchase,
    key: string,
  ): Promise<Result<Order>> {
    const call = {
      method: "POST",
      route: "/v1/campaigns/{id}/orders",
      path: { id: campaignId },
      key,
      body,
      revise,
    };
    return this.#admission.send(call, waiters);
  }

  #slot(campaignId: string): string {
    return `${campaignId} ${this.#credentials.userId}`;
  }
}
