import type { Change } from "../../../core/change.ts";
import type { Item } from "../../../core/item.ts";
import { keptContactOf, needKeptContact } from "../../../core/kept-contacts.ts";
import { isRefusal, refuse } from "../../../core/refusal.ts";
import type { Rule } from "../../../core/rule.ts";
import type { BoardState, BoardTypes } from "../types.ts";
import { rankBids } from "./bid.ts";
import { holdPlace } from "./give-task.ts";
import { biddingMs, endOf, isBidding, saveTask, scheduled, type Task, taskOf } from "./task.ts";
import { dealingsOf, needWorker, refuseBarred, refuseOverCap } from "./worker.ts";

/** Brings a task's phase up to the clock. Once its bidding is over, awards the places that are free. */
export const wakeItem: Rule<{ readonly key: string }, null, BoardTypes> = {
  need(state, { key }): void {
    state.items.want(key);
    if (!isBidding(state.campaign)) return;
    for (const { userId } of state.tables.bids.groups.want(key) ?? []) {
      needWorker(state, key, userId);
      needKeptContact(state, userId);
    }
  },

  decide(state, { key }) {
    const { campaign, now } = state;
    const item = state.items.find(key);
    if (!item || item.dueAt === null || item.dueAt > now)
      return refuse("wrong_state", "The task is not due.");
    const task = taskOf(item);
    const isOver =
      isBidding(campaign) && task.phase !== "withdrawn" && now >= endOf(campaign, task);
    const mayAward = isOver && (campaign.status === "published" || campaign.status === "paused");
    const awards = mayAward ? award(state, item) : { changes: [], orders: [], hasWaiting: false };
    // Bidding reopens if a place came back, a bidder may yet get under the cap, or the board is paused.
    const goesRound =
      mayAward &&
      (task.phase === "ended" || awards.hasWaiting || campaign.status === "paused") &&
      awards.orders.length < item.available &&
      now < (campaign.closesAt ?? Number.POSITIVE_INFINITY);
    const next: Task = {
      ...task,
      holders: [...task.holders, ...awards.orders],
      biddingEndsAt: goesRound ? now + biddingMs(campaign) : task.biddingEndsAt,
    };
    return {
      changes: [...awards.changes, saveTask(key, scheduled(campaign, next, now))],
      result: null,
    };
  },
};

function award(
  state: BoardState,
  item: Item,
): { changes: Change[]; orders: string[]; hasWaiting: boolean } {
  const [changes, orders]: [Change[], string[]] = [[], []];
  let hasWaiting = false;
  for (const { id, userId, amount, origin, at } of rankBids(
    state.tables.bids.groups.get(item.key),
  )) {
    if (orders.length === item.available) break;
    // A bid that has won once is used up, even where the board lets people try again.
    const isUsed = dealingsOf(state, item, userId).wonAt >= at;
    if (isUsed || amount > item.price) continue;
    if (refuseBarred(state, item, userId) || refuseOverCap(state, item, userId)) {
      hasWaiting ||= dealingsOf(state, item, userId).last === null;
      continue;
    }
    const request = {
      userId,
      key: `award:${id}`,
      digest: "",
      contact: keptContactOf(state, userId),
    };
    const held = holdPlace(state, item, { request, way: "bid", origin, reward: amount });
    if (isRefusal(held)) continue;
    changes.push(...held.changes);
    orders.push(held.result.no);
  }
  return { changes, orders, hasWaiting };
}
