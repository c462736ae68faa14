import type { Campaign } from "./campaign.ts";
import type { Change } from "./change.ts";
import { CounterSet } from "./counters.ts";
import { type Order, stockStateOf } from "./order.ts";
import { type Refusal, refuse } from "./refusal.ts";
import type { State } from "./rule.ts";
import { saleTermsOf } from "./sale-terms.ts";

/** For the kinds whose holds wait for money. */
export const unpaidHoldDefaults = { rules: { unpaidHolds: 3 } } as const;

const shortestWaitMs = 5 * 60_000;
/** With this many doublings, the wait is already over half a year. */
const mostDoublings = 16;

/** How many holds one person has left unpaid, and until when they must wait to make another. */
const unpaid = new CounterSet("unpaid:", { count: 0, until: 0 });

function allowanceOf(campaign: Campaign): number | undefined {
  return saleTermsOf(campaign).unpaidHolds ?? undefined;
}

/** Loads the counter only while someone has to wait, which saves a query in the opening rush. */
export function needWait(state: State, userId: string): void {
  if (state.now < (state.stored.coolUntil ?? 0)) unpaid.need(state, userId);
}

export function refuseWhileWaiting(state: State, userId: string): Refusal | undefined {
  const { until } = unpaid.valueOf(state.counters.peek(unpaid.prefix + userId));
  if (state.now >= until || allowanceOf(state.campaign) === undefined) return undefined;
  const time = new Date(until).toISOString();
  return {
    ...refuse("not_eligible", `You have left too many orders unpaid. Try again at ${time}.`),
    more: { why: "unpaid_holds", until: time },
  };
}

export function needUnpaidCount(state: State, { userId, status }: Order): void {
  if (allowanceOf(state.stored) !== undefined && stockStateOf[status] !== "sold")
    unpaid.need(state, userId);
}

/** Counts a hold that ended unpaid, or takes it off the count if a late payment confirms it. */
export function countUnpaid(state: State, before: Order, after: Order): Change[] {
  // Read from the stored campaign, because that decided which counters the batch loaded.
  const allowance = allowanceOf(state.stored);
  const step = Number(wasLetGo(after)) - Number(wasLetGo(before));
  if (allowance === undefined || step === 0 || state.goods.isHeldByOperator?.(after)) return [];
  const count = Math.max(0, unpaid.read(state, after.userId).count + step);
  const mustWait = step > 0 && count >= allowance;
  // The wait is at least as long as the hold was, so that others get equal time to buy.
  const firstWaitMs = Math.max(shortestWaitMs, state.now - after.createdAt);
  const until = mustWait
    ? state.now + firstWaitMs * 2 ** Math.min(count - allowance, mostDoublings)
    : 0;
  const counted = unpaid.save(after.userId, { count, until });
  return until > (state.campaign.coolUntil ?? 0)
    ? [counted, { type: "campaign", set: { coolUntil: until } }]
    : [counted];
}

/** An order that an operator cancels does not count against its owner. */
function wasLetGo({ status, history }: Order): boolean {
  return status === "expired" || (status === "cancelled" && history.at(-1)?.by === "shopper");
}
