import { sha256 } from "@noble/hashes/sha2.js";
import { bytesToHex } from "@noble/hashes/utils.js";
import { encode, toUint8Array } from "js-base64";
import { type Attempt, ExpiringEntries } from "./expiring-entries.ts";
import { uniqueId } from "./platform.ts";
import { type Call, isDecided } from "./requests.ts";
import type { Memory } from "./storage.ts";
import type { Result } from "./types.ts";

/** A repeat of these would do a thing twice, unless it has the first try's `Idempotency-Key`. */
const keyedRoutes = [
  "/v1/admin/api-keys",
  "/v1/admin/campaigns",
  "/v1/admin/campaigns/{id}/copy",
  "/v1/admin/campaigns/{id}/complimentary",
  "/v1/admin/campaigns/{id}/items/{key}/assign",
  "/v1/admin/campaigns/{id}/promo-codes/lots",
  "/v1/admin/orders/{no}/extend",
  "/v1/admin/orders/{no}/tickets/reissue",
  "/v1/admin/shows",
  "/v1/admin/webhooks",
  "/v1/admin/webhooks/{id}/rotate",
];
const refundRoutes = ["/v1/admin/orders/{no}/refund", "/v1/orders/{no}/refund"];

/** After this, the same call is more likely a new wish than a retry. */
const retryWindowMs = 600_000;

/**
 * Gives a call the key or reference that its caller left out. Until the call has an answer, making
 * it again sends the same one, also after a reload.
 */
export class RepeatGuard {
  readonly #unanswered: ExpiringEntries<Attempt>;
  readonly #keysInFlight = new Set<string>();

  constructor(memory: Memory) {
    this.#unanswered = new ExpiringEntries(memory, "repeats", retryWindowMs);
  }

  async send(call: Call, send: (call: Call) => Promise<Result<unknown>>): Promise<Result<unknown>> {
    const withKey = keyerOf(call);
    if (!withKey) return send(call);
    const [slot, earlier] = this.#freeSlot(call);
    const key = earlier?.key ?? uniqueId();
    this.#unanswered.set(slot, { key, startedAt: Date.now() });
    this.#keysInFlight.add(key);
    const result = await send(withKey(key)).finally(() => this.#keysInFlight.delete(key));
    if (result.ok || isDecided(result.problem, true)) this.#unanswered.set(slot, undefined);
    else this.#unanswered.set(slot, { key, startedAt: Date.now() });
    return result;
  }

  /** Equal calls that are made side by side are each meant, so each has a slot of its own. */
  #freeSlot({ route, path, body }: Call): [slot: string, earlier: Attempt | undefined] {
    const digest = digestOf([route, path, body]);
    for (let index = 0; ; index++) {
      const earlier = this.#unanswered.get(`${digest} ${index}`);
      if (!earlier || !this.#keysInFlight.has(earlier.key)) return [`${digest} ${index}`, earlier];
    }
  }
}

/** Stored in place of what is large or private. Mini-programs have no TextEncoder. */
export function digestOf(value: unknown): string {
  return bytesToHex(sha256(toUint8Array(encode(JSON.stringify(value)))));
}

function keyerOf(call: Call): ((key: string) => Call) | undefined {
  if (call.method !== "POST") return undefined;
  if (keyedRoutes.includes(call.route) && call.key === undefined)
    return (key) => ({ ...call, key });
  const body: Partial<Record<"lines" | "tickets" | "amount" | "reference", unknown>> =
    call.body ?? {};
  if (
    refundRoutes.includes(call.route) &&
    (body.lines || body.tickets || body.amount) &&
    !body.reference
  )
    return (reference) => ({ ...call, body: { ...body, reference } });
  return undefined;
}
