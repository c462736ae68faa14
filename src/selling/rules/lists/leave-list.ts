import type { Change } from "../../../core/change.ts";
import { refuse, refuseField } from "../../../core/refusal.ts";
import type { Rule } from "../../../core/rule.ts";
import { cancelOrder } from "../../../core/rules/order-rules.ts";
import { countUse } from "../promo-codes.ts";
import type { SellingState, SellingTypes } from "../types.ts";
import { drawTimeOf, rankOf } from "./ballot.ts";
import { countWaiting } from "./demand.ts";
import { type Entry, type EntryHead, statusOfOffer } from "./entry.ts";

export function headOf({ request: _request, marks: _marks, ...head }: Entry): EntryHead {
  return head;
}

export function announce(name: string, record: EntryHead): Change {
  return { type: "event", event: { type: "record", name, record } };
}

export function tell(
  { now }: SellingState,
  { userId, contact }: EntryHead,
  type: "not_drawn" | "entry_ended",
): Change {
  return { type: "event", event: { type: "message", userId, contact, notice: { type, at: now } } };
}

/** Asks for an entry, and for what its leaving changes. */
export function needEntry(state: SellingState, id: string): Entry | undefined {
  const entry = state.tables.entries.want(id);
  if (!entry) return undefined;
  state.items.want(entry.item);
  const { promoCode } = entry.request;
  if (promoCode !== undefined) state.tables.promoCodes.want(promoCode);
  return entry;
}

type Leaving = Pick<Entry, "status"> & Partial<Pick<Entry, "reason" | "orderNo">>;

/** A waiting entry gives up its place and its code. */
export function* leaveList(state: SellingState, entry: Entry, how: Leaving): Generator<Change> {
  const { campaign, tables, now } = state;
  const { id, item, shape, request } = entry;
  const left = { ...entry, ...how, leftAt: now };
  const rank = rankOf(campaign, entry);
  yield tables.entries.save(left);
  yield countWaiting(state, entry, -1);
  yield* countUse(state, request.promoCode, -1);
  if (rank !== null) yield tables.queue.leave({ id, item, shape, rank });
  yield announce(`entry.${how.status}`, left);
}

/** An entry that has had its offer meanwhile gives that up. */
export const withdrawEntry: Rule<
  { readonly id: string; readonly userId: string },
  EntryHead,
  SellingTypes
> = {
  need(state, { id }): void {
    const no = needEntry(state, id)?.orderNo;
    if (no) cancelOrder.need(state, { no, by: "shopper" });
  },
  decide(state, { id, userId }) {
    const entry = state.tables.entries.find(id);
    if (entry?.userId !== userId) return refuse("not_found", "There is no such entry.");
    const result = headOf(entry);
    if (entry.status === "waiting") {
      const changes = [...leaveList(state, entry, { status: "withdrawn" })];
      return { changes, result: { ...result, status: "withdrawn" } };
    }
    const order = entry.orderNo === null ? undefined : state.orders.get(entry.orderNo);
    const status = order ? statusOfOffer(order) : entry.status;
    if (status === "withdrawn") return { changes: [], result };
    if (order?.status !== "held")
      return refuse("wrong_state", `Cannot withdraw an entry that is ${status}.`);
    const cancelled = cancelOrder.decide(state, { no: order.no, by: "shopper" });
    return "result" in cancelled ? { ...cancelled, result } : cancelled;
  },
};

/** Answers how many were still waiting. From the time of a ballot's draw, nobody can choose who is in it. */
export const excludeEntries: Rule<{ readonly ids: readonly string[] }, number, SellingTypes> = {
  need(state, { ids }): void {
    for (const id of ids) needEntry(state, id);
  },
  decide(state, { ids }) {
    const { campaign, tables, now } = state;
    const unknown = ids.findIndex((id) => !tables.entries.find(id));
    if (unknown >= 0) return refuseField(`ids[${unknown}]`, "is not an entry of this campaign");
    const entries = Array.from(new Set(ids), (id) => tables.entries.get(id));
    const isSealed = campaign.ballot !== null && now >= drawTimeOf(campaign.ballot);
    if (isSealed && entries.some(({ list }) => list === "ballot"))
      return refuse("wrong_state", "A ballot's entries can be excluded only before its draw.");
    const waiting = entries.filter(({ status }) => status === "waiting");
    if (waiting.length === 0) return refuse("wrong_state", "None of these entries is waiting.");
    function* steps(): Generator<Change> {
      for (const entry of waiting) {
        yield* leaveList(state, entry, { status: "ended", reason: "excluded" });
        // Those in a ballot are told with everyone else.
        if (entry.list === "waitlist") yield tell(state, entry, "entry_ended");
      }
    }
    return { changes: [{ type: "steps", steps: steps() }], result: waiting.length };
  },
};
