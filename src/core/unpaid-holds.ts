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
/** That is a wait of half a year at least. */
const mostDoublings = 16;

/** How many holds one person has let go, and until when they must wait to make another. */
const unpaid = new CounterSet("unpaid:", { count: 0, until: 0 });

function allowanceOf(campaign: Campaign): number | undefined {
  return saleTermsOf(campaign).unpaidHolds ?? undefined;
}

/** In a rush nobody is waiting yet, and then an order reads nothing more. */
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

/** Counts a hold that has been let go, or takes it back if late money has paid for it after all. */
export function countUnpaid(state: State, before: Order, after: Order): Change[] {
  // As stored, because that decided what the batch loaded.
  const allowance = allowanceOf(state.stored);
  const step = Number(wasLetGo(after)) - Number(wasLetGo(before));
  if (allowance === undefined || step === 0) return [];
  const count = Math.max(0, unpaid.read(state, after.userId).count + step);
  const mustWait = step > 0 && count >= allowance;
  // After a long hold, the stock must be free for as long as it was kept.
  const firstWaitMs = Math.max(shortestWaitMs, state.now - after.createdAt);
  const until = mustWait
    ? state.now + firstWaitMs * 2 ** Math.min(count - allowance, mostDoublings)
    : 0;
  const counted = unpaid.save(after.userId, { count, until });
  return until > (state.campaign.coolUntil ?? 0)
    ? [counted, { type: "campaign", set: { coolUntil: until } }]
    : [counted];
}

/** What an operator cancels is not held against its owner. */
function wasLetGo({ status, history }: Order): boolean {
  return status === "expired" || (status === "cancelled" && history.at(-1)?.by === "shopper");
}
