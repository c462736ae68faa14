import { type Change, setDetails } from "../../../core/change.ts";
import type { Item } from "../../../core/item.ts";
import { sum } from "../../../core/pricing/arithmetic.ts";
import { isRefusal, type Refusal } from "../../../core/refusal.ts";
import type { State } from "../../../core/rule.ts";
import { allItems } from "../../../core/rules/checked-set-up.ts";
import type { PlaceOrder } from "../../../core/rules/new-order.ts";
import { discountOf } from "../promo-codes.ts";
import type { DueWork, Seller, SellingState, SellingTypes } from "../types.ts";
import { frontOf } from "./ballot.ts";
import { freeUnitsOf, isOwed, shapesWithin } from "./demand.ts";
import { type Entry, quantityOf } from "./entry.ts";
import { leaveList, needEntry, tell } from "./leave-list.ts";
import { isAhead, type Queued, type QueueQuery } from "./queue.ts";

const offersPerStep = 500;
/** For entries that turn out to be over a limit. */
const spareEntries = 3;

/** Gives free stock to the best-ranked entries that it fits. What one step leaves stays owed to the list. */
export function offeringWith<Input extends PlaceOrder, Types extends SellingTypes>(
  seller: Seller<Input, Types>,
): DueWork<Types> {
  /** The space in its key keeps it apart from any that a shopper can send, and the key from being used twice. */
  function requestFor({ id, userId, digest, contact, request }: Entry): Input {
    return { ...request, userId, key: `entry ${id}`, digest, contact } as Input;
  }

  /** Says whether the entry has left the list, as it does unless the stock does not fit it. */
  function* offer(state: State<Types>, entry: Entry): Generator<Change, boolean> {
    const { promoCode } = entry.request;
    const code = promoCode === undefined ? undefined : state.tables.promoCodes.get(promoCode);
    const input = { ...requestFor(entry), discount: code && discountOf(code) };
    const terms = { paySeconds: secondsToPay(state, entry), notice: "offered", entryId: entry.id };
    const made = seller.refuseBuyer(state, input) ?? seller.take(state, input, terms);
    if (!isRefusal(made)) {
      yield* made.changes;
      yield* leaveList(state, entry, { status: "offered", orderNo: made.result.no });
      return true;
    }
    const reason = endReasonOf(made);
    if (!reason) return false;
    yield* leaveList(state, entry, { status: "ended", reason });
    yield tell(state, entry, "entry_ended");
    return true;
  }

  function* serve(state: State<Types>, key: string, queries: QueueQuery[]): Generator<Change> {
    const { campaign, tables }: SellingState = state;
    const { ballot } = campaign.details;
    const front = frontOf(ballot, key);
    const read = (query: QueueQuery): Queued[] =>
      tables.queue.read(query).filter(({ rank }) => rank < front);
    // An empty queue is left out, so that a wrong count cannot keep the stock from everyone.
    const queues = new Map(
      queries
        .map((query) => [query.shape, read(query).reverse()] as const)
        .filter(([, queue]) => queue.length > 0),
    );
    const unfit = new Set<number>();
    for (;;) {
      const item = state.items.get(key);
      const wanted = shapesWithin(state, item).filter((shape) => !unfit.has(shape));
      const shapes = wanted.filter((shape) => queues.has(shape));
      if (shapes.length === 0) {
        yield ballot && front < Infinity && wanted.length > 0
          ? setDetails(campaign, { ballot: { ...ballot, spent: [...(ballot.spent ?? []), key] } })
          : { type: "editItem", key, terms: { unfit: freeUnitsOf(state, item) } };
        return;
      }
      const heads = shapes.map((shape) => queues.get(shape)?.at(-1));
      // The next of some shape has not been loaded, and may be the best.
      if (heads.includes(undefined)) return;
      const best = (heads as Queued[]).reduce((one, other) => (isAhead(other, one) ? other : one));
      queues.get(best.shape)?.pop();
      const entry = state.tables.entries.find(best.id);
      if (entry?.status !== "waiting") yield state.tables.queue.leave(best);
      else if (!(yield* offer(state, entry))) unfit.add(best.shape);
    }
  }

  return {
    dueAt: (state) => (owedItems(state).length > 0 ? state.now : null),

    need(state): void {
      for (const query of [...planOffers(state).values()].flat()) {
        for (const { id } of state.tables.queue.ask(query) ?? []) {
          const entry = needEntry(state, id);
          if (entry) seller.placeOrder.need(state, requestFor(entry));
        }
      }
    },

    *run(state) {
      for (const [key, queries] of planOffers(state)) yield* serve(state, key, queries);
    },
  };
}

function owedItems(state: SellingState): Item[] {
  const { spent = [] } = state.campaign.details.ballot ?? {};
  return allItems(state).filter((item) => isOwed(state, item) && !spent.includes(item.key));
}

/** How much of each queue to load, by item. Each shape has its share of the step. */
function planOffers(state: SellingState): Map<string, QueueQuery[]> {
  const plan = new Map<string, QueueQuery[]>();
  let planned = 0;
  for (const item of owedItems(state)) {
    if (planned >= offersPerStep) break;
    const shapes = shapesWithin(state, item);
    const countOf = (shape: number): number => item.waiting?.[shape] ?? 0;
    const [free, all] = [freeUnitsOf(state, item), sum(shapes.map(countOf))];
    const queries = shapes.map((shape) => {
      const share = Math.ceil((offersPerStep * countOf(shape)) / all);
      const limit = Math.min(share, Math.floor(free / quantityOf(shape))) + spareEntries;
      return { item: item.key, shape, limit };
    });
    plan.set(item.key, queries);
    planned += sum(queries.map(({ shape, limit }) => Math.min(limit, countOf(shape))));
  }
  return plan;
}

function secondsToPay({ campaign, goods, now }: SellingState, { list }: Entry): number {
  const { offerSeconds = 0 } = campaign[list] ?? campaign.ballot ?? {};
  return Math.min(offerSeconds, ((goods.usableUntil?.(campaign) ?? Infinity) - now) / 1000);
}

/** Nothing for a refusal that other stock would lift. */
function endReasonOf({ code }: Refusal): Entry["reason"] {
  if (code === "invalid_request") return "terms_changed";
  return code === "limit_reached" ? code : null;
}
