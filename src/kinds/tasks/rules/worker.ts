import type { Instant } from "../../../core/campaign.ts";
import type { Change } from "../../../core/change.ts";
import { CounterSet } from "../../../core/counters.ts";
import type { Item } from "../../../core/item.ts";
import { exceeds } from "../../../core/limits.ts";
import type { DailyCount } from "../../../core/local-day.ts";
import { type Refusal, refuse, refuseItem } from "../../../core/refusal.ts";
import type { BoardState } from "../types.ts";
import { rulesOf, taskOf } from "./task.ts";

/** One person on one board. */
export interface Worker {
  readonly unfinished: number;
  /** Those that may yet add up to a cool-down. */
  readonly drops: readonly Instant[];
  readonly coolUntil: Instant;
  /** The tasks that they have bid for. */
  readonly bidsToday?: DailyCount;
}

/** One person and one task. */
export interface Dealings {
  readonly orders: readonly string[];
  readonly last: "holding" | "done" | "lost" | null;
  readonly bids: number;
  /** When they were last given the task. A bid from before then is used up. */
  readonly wonAt: Instant;
}

export const workers = new CounterSet<Worker>("worker:", {
  unfinished: 0,
  drops: [],
  coolUntil: 0,
});
export const allDealings = new CounterSet<Dealings>("task:", {
  orders: [],
  last: null,
  bids: 0,
  wonAt: 0,
});

/** The task's position stands for it, since a key can hold any character. */
export function dealingsKey({ position }: Item, userId: string): string {
  return `${position}:${userId}`;
}

export function needWorker(state: BoardState, key: string, userId: string): void {
  workers.need(state, userId);
  const item = state.items.want(key);
  if (item) allDealings.need(state, dealingsKey(item, userId));
}

export function dealingsOf(state: BoardState, item: Item, userId: string): Dealings {
  return allDealings.read(state, dealingsKey(item, userId));
}

export function saveDealings(item: Item, userId: string, value: Dealings): Change {
  return allDealings.save(dealingsKey(item, userId), value);
}

export function withDrop({ campaign, now }: BoardState, worker: Worker): Worker {
  const { coolDown } = rulesOf(campaign);
  if (!coolDown) return worker;
  const drops = [...worker.drops.filter((at) => at > now - coolDown.withinSeconds * 1000), now];
  return drops.length < coolDown.drops
    ? { ...worker, drops }
    : { ...worker, drops: [], coolUntil: now + coolDown.seconds * 1000 };
}

export function refuseUnqualified(item: Item, tags: readonly string[] = []): Refusal | undefined {
  const lacking = taskOf(item).tags.filter((tag) => !tags.includes(tag));
  return lacking.length === 0
    ? undefined
    : notEligible("tags", `The task needs the tags ${lacking.join(", ")}.`);
}

/** Refuses a worker because of their own past drops. A dispatcher who assigns the task overrules it. */
export function refuseBarred(state: BoardState, item: Item, userId: string): Refusal | undefined {
  if (dealingsOf(state, item, userId).last === "lost" && rulesOf(state.campaign).regrab !== true) {
    return notEligible("dropped", "You have had this task before.");
  }
  const { coolUntil } = workers.read(state, userId);
  return state.now < coolUntil
    ? notEligible("cool_down", "You have dropped too many tasks lately.", coolUntil)
    : undefined;
}

export function refuseOverCap(state: BoardState, item: Item, userId: string): Refusal | undefined {
  const { last } = dealingsOf(state, item, userId);
  if (last === "holding" || last === "done") return refuseItem("limit_reached", item.key);
  return exceeds(workers.read(state, userId).unfinished + 1, state.campaign.perUserLimit)
    ? refuse("limit_reached", "Finish a task before you take another.")
    : undefined;
}

export const ineligibilities = ["tags", "dropped", "cool_down"] as const;

function notEligible(
  why: (typeof ineligibilities)[number],
  detail: string,
  until?: Instant,
): Refusal {
  return {
    ...refuse("not_eligible", detail),
    more: { why, until: until && new Date(until).toISOString() },
  };
}

/** What a task board wants to know of whoever asks. */
export interface Caller {
  readonly level?: number;
  readonly tags?: readonly string[];
  readonly channel?: string | undefined;
  readonly device?: string | undefined;
}
