import { refuseUnlessOpen } from "../../../core/campaign.ts";
import { continues, type History } from "../../../core/history.ts";
import { exceeds } from "../../../core/limits.ts";
import { type Refusal, refuse, refuseItem } from "../../../core/refusal.ts";
import { withinRelease } from "../../../core/rounds.ts";
import { type Line, refuseShortStock } from "../../../core/stock.ts";
import {
  freshForMs,
  type GateItem,
  type GateRequest,
  type GateTerms,
  type GateUpdate,
  openingMarginMs,
} from "../gate.ts";

// A Set cannot grow past 2^24. Beyond this, everyone is assumed to have a result: slower but correct.
const maxUsersWithResult = 16_000_000;

/** One campaign as of its last commit. Queued commands count for nothing, since they may yet fail. Mirrors admit.lua. */
export class StockFilter {
  #version = 0;
  #latest = 0;
  #history: History = [];
  #rebasedAt = Number.NEGATIVE_INFINITY;
  #terms: GateTerms | undefined;
  readonly #items = new Map<string, GateItem>();
  readonly #usersWithResult = new Set<string>();

  /** Whether the update has the same history as the filter, be it older or newer. */
  fits({ history }: GateUpdate): boolean {
    return continues(history, this.#history) || continues(this.#history, history);
  }

  rebase(update: GateUpdate): number {
    if (update.latest > this.#latest) this.#history = update.history;
    this.#latest = Math.max(this.#latest, update.latest);
    for (const userId of update.usersWithResult) this.addResult(userId);
    if (update.since <= this.#version && this.#version <= update.version) {
      this.#version = update.version;
      this.#rebasedAt = performance.now();
      this.#terms = update.terms ?? this.#terms;
      for (const item of update.items) this.#items.set(item.key, item);
    }
    return this.#version;
  }

  addResult(userId: string): void {
    if (this.#usersWithResult.size < maxUsersWithResult) this.#usersWithResult.add(userId);
  }

  hasResult(userId: string): boolean {
    return this.#usersWithResult.has(userId) || this.#usersWithResult.size >= maxUsersWithResult;
  }

  /**
   * Returns nothing where only the store can tell. A pending refusal is returned only if the filter
   * is up to date, since it must know every user with a stored result.
   */
  judge(request: GateRequest): Refusal | undefined {
    const terms = this.#terms;
    const isStale = performance.now() - this.#rebasedAt > freshForMs;
    if (!terms || isStale || this.#version < this.#latest) return undefined;
    if (request.now + openingMarginMs >= (terms.knownUntil ?? Infinity)) return undefined;
    const refusal = this.#refuseStock(terms, request);
    const isOpen = !refusal || refusal.code === "all_held";
    return isOpen ? (request.command.pendingRefusal ?? refusal) : refusal;
  }

  #refuseStock(terms: GateTerms, { now, stockNeeded }: GateRequest): Refusal | undefined {
    const shut = refuseUnlessOpen(terms, now);
    const isOpening = shut?.code === "not_open" && now + openingMarginMs >= (terms.opensAt ?? 0);
    if (shut) return isOpening ? undefined : shut;
    if (terms.isBeforeDraw && stockNeeded.length > 0) return refuse("not_open");
    if (!stockNeeded.every(({ item }) => this.#items.has(item))) return undefined;
    return (
      this.#refuseOverLimit(terms, stockNeeded) ??
      refuseShortStock(stockNeeded, (item) => this.#onSale(terms, item))
    );
  }

  #onSale({ released }: GateTerms, key: string): Pick<GateItem, "available" | "held"> {
    const item = this.#items.get(key) as GateItem;
    if (!released) return item;
    return withinRelease(item, Object.hasOwn(released, key) ? (released[key] as number) : 0);
  }

  /** The gate does not know what people have, so this catches only requests too large alone. */
  #refuseOverLimit(terms: GateTerms, stockNeeded: readonly Line[]): Refusal | undefined {
    let units = 0;
    for (const { item, quantity } of stockNeeded) {
      if (exceeds(quantity, this.#items.get(item)?.perUserLimit ?? null)) {
        return refuseItem("limit_reached", item);
      }
      units += quantity;
    }
    return exceeds(units, terms.perUserLimit) ? refuse("limit_reached") : undefined;
  }
}
