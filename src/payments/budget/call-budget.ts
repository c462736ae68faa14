import { setTimeout as sleep } from "node:timers/promises";
import type { Instant } from "../../core/campaign.ts";
import { ByteCache } from "../../runtime/byte-cache.ts";
import {
  type Booking,
  type Bookings,
  lockBookings,
  saveBookings,
} from "../../store/call-bookings.ts";
import type { Store } from "../../store/store.ts";
import { OverBudget, type Pace } from "../provider.ts";
import {
  type Call,
  type CallLimits,
  type Limit,
  limitsOn,
  maxWaitMs,
  refundMarks,
} from "./limits.ts";
import { book, waitFor } from "./schedule.ts";

interface Edit {
  readonly names: readonly string[];
  /** Runs again after a deadlock. */
  apply(booked: Bookings, now: Instant): void;
}

const refundPauseMs = 1000;
const refundProofMs = 10_000;

/**
 * Gives each call to a provider its turn. The turns are booked in the database, so all nodes share
 * them, with or without Redis. Calls that ask at the same time share one commit.
 */
export class CallBudget {
  readonly #store: Store;
  readonly #now: () => Instant;
  readonly #allowed = new Map<string, CallLimits>();
  readonly #lastSeen = new ByteCache<string, Booking>(4);
  #next: { readonly edits: Edit[]; readonly committed: Promise<void> } | undefined;
  #running: Promise<unknown> = Promise.resolve();

  constructor(store: Store, now: () => Instant) {
    this.#store = store;
    this.#now = now;
  }

  paceOf(provider: string, allowed: CallLimits): Pace {
    this.#allowed.set(provider, allowed);
    return (call) => this.#awaitTurn(provider, call);
  }

  /** Refuses, with no query, a call that this node already knows to have no turn soon enough. */
  refuseEarly(provider: string, call: Call): OverBudget | undefined {
    return refusalOf(call, waitFor(this.#lastSeen, this.#limitsOn(provider, call), this.#now()));
  }

  /** Refunds go at full speed only after a success. A refusal, as for a low balance, also pauses them. */
  noteRefund(provider: string, outcome: "accepted" | "refused" | "unanswered"): Promise<void> {
    const [proof, pause] = [refundMarks.proof(provider), refundMarks.pause(provider)];
    return this.#edit({
      names: [proof, pause],
      apply(booked, now): void {
        booked.set(proof, {
          freeAt: outcome === "accepted" ? now + refundProofMs : 0,
          holder: null,
        });
        if (outcome === "refused") booked.set(pause, { freeAt: now + refundPauseMs, holder: null });
      },
    });
  }

  async #awaitTurn(provider: string, call: Call): Promise<void> {
    let refusal = this.refuseEarly(provider, call);
    if (refusal) throw refusal;
    const limits = this.#limitsOn(provider, call);
    let turnAt = 0;
    await this.#edit({
      names: limits.flatMap(({ name, waivedBy }) => (waivedBy ? [name, waivedBy] : [name])),
      apply(booked, now): void {
        const waitMs = waitFor(booked, limits, now);
        refusal = refusalOf(call, waitMs);
        if (!refusal) book(booked, limits, now, waitMs);
        turnAt = performance.now() + waitMs;
      },
    });
    if (refusal) throw refusal;
    await sleep(Math.max(turnAt - performance.now(), 0));
  }

  #limitsOn(provider: string, call: Call): Limit[] {
    const allowed = this.#allowed.get(provider);
    return allowed ? limitsOn(provider, allowed, call) : [];
  }

  /** Edits that come while one commit runs go into the next together. */
  #edit(edit: Edit): Promise<void> {
    if (!this.#next) {
      const edits: Edit[] = [];
      const committed = this.#running.then(() => {
        this.#next = undefined;
        return this.#commit(edits);
      });
      this.#next = { edits, committed };
      this.#running = committed.catch(() => {});
    }
    this.#next.edits.push(edit);
    return this.#next.committed;
  }

  async #commit(edits: readonly Edit[]): Promise<void> {
    const names = [...new Set(edits.flatMap(({ names }) => names))];
    const seen = await this.#store.sideTransaction(async (session) => {
      const stored = await lockBookings(session, names);
      const now = await session.now();
      const booked = new Map(stored);
      for (const edit of edits) edit.apply(booked, now);
      const changed = [...booked].filter(([name, booking]) => booking !== stored.get(name));
      await saveBookings(session, new Map(changed), now);
      return booked;
    });
    for (const name of names) this.#lastSeen.set(name, seen.get(name));
  }
}

function refusalOf({ type }: Call, waitMs: number): OverBudget | undefined {
  return waitMs > maxWaitMs[type] ? new OverBudget(waitMs) : undefined;
}
