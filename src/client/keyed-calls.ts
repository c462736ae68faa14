import type { Credentials } from "./credentials.ts";
import type { OrderOptions } from "./ordering.ts";
import { uniqueId } from "./platform.ts";
import { type Call, isDecided, type Requests, type Wait } from "./requests.ts";
import type { Memory } from "./storage.ts";
import type { Result } from "./types.ts";
import { type Attempt, Unanswered } from "./unanswered.ts";

type Post = Pick<Call, "route" | "path" | "body">;
type Listener = (wait: Wait) => void;

/** Only keys are stored, so they can wait much longer than an order with its address. */
const keyLifeMs = 7 * 86_400_000;

/** Does a thing once, through taps, retries, 202s and reloads: its key is kept until it is answered. */
export class KeyedCalls {
  readonly #requests: Requests;
  readonly #credentials: Credentials;
  readonly #unanswered: Unanswered<Attempt>;
  readonly #inFlight = new Map<string, { listeners: Listener[]; result: Promise<unknown> }>();

  constructor(requests: Requests, credentials: Credentials, memory: Memory) {
    this.#requests = requests;
    this.#credentials = credentials;
    this.#unanswered = new Unanswered(memory, "keys", keyLifeMs);
  }

  /** `deed` names what is being done. A call for one that is in flight joins it. */
  async send<Data>(deed: string, post: Post, { key, onWait }: OrderOptions): Promise<Result<Data>> {
    if (key !== undefined)
      return this.#requests.sendUntilDecided({ ...post, method: "POST", key }, onWait);
    if (this.#credentials.token === null) await this.#credentials.replace(null);
    const slot = this.#slot(deed);
    let flight = this.#inFlight.get(slot);
    if (!flight) {
      const listeners: Listener[] = [];
      const sending = this.#sendRemembered(slot, post, listeners);
      flight = { listeners, result: sending.finally(() => this.#inFlight.delete(slot)) };
      this.#inFlight.set(slot, flight);
    }
    if (onWait) flight.listeners.push(onWait);
    return flight.result as Promise<Result<Data>>;
  }

  isUnanswered(deed: string): boolean {
    return this.#unanswered.get(this.#slot(deed)) !== undefined;
  }

  forget(): void {
    this.#unanswered.clear();
  }

  async #sendRemembered(slot: string, post: Post, listeners: Listener[]): Promise<unknown> {
    const earlier = this.#unanswered.get(slot);
    const key = earlier?.key ?? uniqueId();
    this.#unanswered.set(slot, { key, startedAt: Date.now() });
    let mayHaveArrived = earlier !== undefined;
    const call = { ...post, method: "POST", key };
    const result = await this.#requests.sendUntilDecided(call, (wait) => {
      mayHaveArrived ||= wait.reason !== "rate_limited";
      for (const listener of listeners) listener(wait);
    });
    const isOver = result.ok || isDecided(result.problem, mayHaveArrived);
    // Another tab may have had the answer first, and gone on under a new key.
    if (isOver && this.#unanswered.get(slot)?.key === key) this.#unanswered.set(slot, undefined);
    return result;
  }

  #slot(deed: string): string {
    return `${deed} ${this.#credentials.userId}`;
  }
}
