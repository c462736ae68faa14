import type { AdmissionFlow } from "./admission.ts";
import type { Credentials } from "./credentials.ts";
import { type Attempt, ExpiringEntries } from "./expiring-entries.ts";
import type { OrderOptions } from "./ordering.ts";
import { uniqueId } from "./platform.ts";
import { type Call, isDecided, mayHaveGotIn } from "./requests.ts";
import type { Memory } from "./storage.ts";
import type { Result } from "./types.ts";
import { Waiters } from "./waiters.ts";

type Post = Pick<Call, "route" | "path" | "body" | "revise">;

/** Only keys are stored, so they can wait much longer than an order with its address. */
const keyLifeMs = 7 * 86_400_000;

/** Does a thing once, through taps, retries, 202s and reloads: its key is kept until it is answered. */
export class KeyedCalls {
  readonly #admission: AdmissionFlow;
  readonly #credentials: Credentials;
  readonly #unanswered: ExpiringEntries<Attempt>;
  readonly #inFlight = new Map<string, { waiters: Waiters; result: Promise<unknown> }>();

  constructor(admission: AdmissionFlow, credentials: Credentials, memory: Memory) {
    this.#admission = admission;
    this.#credentials = credentials;
    this.#unanswered = new ExpiringEntries(memory, "keys", keyLifeMs);
  }

  /** `intent` names what is being done. A call for one that is in flight joins it. */
  async send<Data>(
    intent: string,
    post: Post,
    { key, ...caller }: OrderOptions,
  ): Promise<Result<Data>> {
    if (key !== undefined)
      return this.#admission.send({ ...post, method: "POST", key }, new Waiters().add(caller));
    if (this.#credentials.token === null) await this.#credentials.replace(null);
    const slot = this.#slot(intent);
    let flight = this.#inFlight.get(slot);
    if (flight) flight.waiters.add(caller);
    else {
      const waiters = new Waiters().add(caller);
      const sending = this.#sendRemembered(slot, post, waiters);
      flight = { waiters, result: sending.finally(() => this.#inFlight.delete(slot)) };
      this.#inFlight.set(slot, flight);
    }
    return flight.result as Promise<Result<Data>>;
  }

  isUnanswered(intent: string): boolean {
    return this.#unanswered.get(this.#slot(intent)) !== undefined;
  }

  forget(): void {
    this.#unanswered.clear();
  }

  async #sendRemembered(slot: string, post: Post, waiters: Waiters): Promise<unknown> {
    const earlier = this.#unanswered.get(slot);
    const key = earlier?.key ?? uniqueId();
    this.#unanswered.set(slot, { key, startedAt: Date.now() });
    let mayHaveArrived = earlier !== undefined;
    waiters.listen((wait) => {
      mayHaveArrived ||= mayHaveGotIn(wait);
    });
    const result = await this.#admission.send({ ...post, method: "POST", key }, waiters);
    const isOver = result.ok || isDecided(result.problem, mayHaveArrived);
    // Another tab may have had the answer first, and gone on under a new key.
    if (isOver && this.#unanswered.get(slot)?.key === key) this.#unanswered.set(slot, undefined);
    return result;
  }

  #slot(intent: string): string {
    return `${intent} ${this.#credentials.userId}`;
  }
}
