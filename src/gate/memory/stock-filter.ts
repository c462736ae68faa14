import { refuseUnlessOpen } from "../../domain/campaign.ts";
import { exceeds } from "../../domain/limits.ts";
import { type Refusal, refuse, refuseItem } from "../../domain/refusal.ts";
import { type Line, refuseShortStock } from "../../domain/stock.ts";
import {
  freshForMs,
  type GateItem,
  type GateRequest,
  type GateTerms,
  type GateUpdate,
  openingMarginMs,
} from "../gate.ts";

/** `claim`: let it in and set its stock aside. `pass`: the gate cannot tell, so the store will. */
export type Verdict = Refusal | "claim" | "pass";

// A Set cannot grow past 2^24. Beyond this everyone counts as a winner, which is slower but right.
const maxWinners = 16_000_000;

/** One campaign as of its last commit, less the claims of queued commands. Mirrors admit.lua. */
export class StockFilter {
  #version = 0;
  #latest = 0;
  #rebasedAt = Number.NEGATIVE_INFINITY;
  #terms: GateTerms | undefined;
  readonly #items = new Map<string, GateItem>();
  readonly #winners = new Set<string>();
  readonly #claimsByUser = new Map<string, readonly Line[]>();
  readonly #claimedByItem = new Map<string, number>();

  rebase(update: GateUpdate): number {
    this.#latest = Math.max(this.#latest, update.latest);
    for (const userId of update.winners) this.addWinner(userId);
    if (update.since <= this.#version && this.#version <= update.version) {
      this.#version = update.version;
      this.#rebasedAt = performance.now();
      this.#terms = update.terms ?? this.#terms;
      for (const item of update.items) this.#items.set(item.key, item);
    }
    return this.#version;
  }

  /** A winner's claim is now in the store's counts, and must not be taken off twice. */
  addWinner(userId: string): void {
    if (this.#winners.size < maxWinners) this.#winners.add(userId);
    this.release(userId);
  }

  hasWon(userId: string): boolean {
    return this.#winners.has(userId) || this.#winners.size >= maxWinners;
  }

  /** A command that is already barred is refused here only by a gate that knows every winner. */
  judge(request: GateRequest): Verdict {
    const terms = this.#terms;
    const isStale = performance.now() - this.#rebasedAt > freshForMs;
    if (!terms || isStale || this.#version < this.#latest) return "pass";
    const verdict = this.#judgeClaim(terms, request);
    const isOpen = typeof verdict === "string" || verdict.code === "all_held";
    return isOpen ? (request.command.replayOr ?? verdict) : verdict;
  }

  #judgeClaim(terms: GateTerms, { now, claim: { lines: claim, isFirm } }: GateRequest): Verdict {
    const shut = refuseUnlessOpen(terms, now);
    if (shut?.code === "not_open" && now + openingMarginMs >= (terms.opensAt ?? 0)) return "pass";
    if (shut) return shut;
    if (!claim.every(({ item }) => this.#items.has(item))) return "pass";
    return (
      this.#refuseOverLimit(terms, claim) ??
      refuseShortStock(claim, (item) => this.#unclaimed(item)) ??
      (isFirm ? "claim" : "pass")
    );
  }

  claim(userId: string, lines: readonly Line[]): void {
    this.#claimsByUser.set(userId, lines);
    this.#count(lines, 1);
  }

  release(userId: string): void {
    const lines = this.#claimsByUser.get(userId);
    if (!lines) return;
    this.#claimsByUser.delete(userId);
    this.#count(lines, -1);
  }

  #count(lines: readonly Line[], sign: 1 | -1): void {
    for (const { item, quantity } of lines) {
      this.#claimedByItem.set(item, (this.#claimedByItem.get(item) ?? 0) + sign * quantity);
    }
  }

  #unclaimed(key: string): { available: number; held: number } {
    const { available = 0, held = 0 } = this.#items.get(key) ?? {};
    const claimed = this.#claimedByItem.get(key) ?? 0;
    return { available: available - claimed, held: held + claimed };
  }

  /** The gate does not know what people have, so this catches only requests too large alone. */
  #refuseOverLimit(terms: GateTerms, claim: readonly Line[]): Refusal | undefined {
    let units = 0;
    for (const { item, quantity } of claim) {
      if (exceeds(quantity, this.#items.get(item)?.perUserLimit ?? null)) {
        return refuseItem("limit_reached", item);
      }
      units += quantity;
    }
    return exceeds(units, terms.perUserLimit) ? refuse("limit_reached") : undefined;
  }
}
