import { refuseUnlessOpen } from "../campaign.ts";
import type { Item } from "../item.ts";
import type { KeyedRequest, Order } from "../order.ts";
import { type Refusal, refuse, refuseField, refuseItem } from "../refusal.ts";
import { type CrowdRule, noClaim, type Rule, type State } from "../rule.ts";
import {
  needRequest,
  type PlaceOrder,
  recallOrder,
  refuseUnknownItem,
} from "../rules/new-order.ts";
import { refuseShortStock } from "../stock.ts";
import { giveTask } from "./give-task.ts";
import { appearanceOf, endOf, isBidding, rulesOf, taskOf } from "./task.ts";
import { needWorker, refuseBarred, refuseOverCap, refuseUnqualified } from "./worker.ts";

export const noSuchTask = refuse("not_found", "The board has no task with this key.");

/** It claims nothing: only the store knows who may have which task, and the gate cannot hold a board. */
export const grab: CrowdRule<PlaceOrder, Order> = {
  claim: () => noClaim,
  need(state, input): void {
    needRequest(state, input);
    needWorker(state, input.lines[0]?.item ?? "", input.userId);
  },
  recall: recallOrder,
  decide(state, input) {
    const { campaign, now } = state;
    const { lines, userId, caller = {} } = input;
    if (isBidding(campaign))
      return refuse("wrong_state", "Tasks on this board are won by bidding.");
    const refusal =
      refuseUnlessOpen(campaign, now) ?? refuseMisfit(input) ?? refuseUnknownItem(state, lines);
    if (refusal) return refusal;
    const item = state.items.get(lines[0]?.item ?? "");
    const origin = { channel: caller.channel, device: caller.device, name: input.buyerName };
    return (
      refuseUnlessOffered(state, item) ??
      refuseUnqualified(item, caller.tags) ??
      refuseBarred(state, item, userId) ??
      refuseOverCap(state, item, userId) ??
      refuseFull(item) ??
      refuseEarly(state, item, caller.level ?? 0) ??
      giveTask(state, item, { request: input, way: "grab", origin, reward: item.price })
    );
  },
};

/** The dispatcher vouches for the worker, so tags, head starts and past drops do not count. The cap does. */
export const assignTask: Rule<KeyedRequest & { readonly item: string }, Order> = {
  need(state, input): void {
    needRequest(state, input);
    needWorker(state, input.item, input.userId);
  },
  decide(state, input) {
    const earlier = recallOrder(state, input);
    if (earlier) return earlier;
    const item = state.items.find(input.item);
    if (!item) return noSuchTask;
    const { status } = state.campaign;
    if (status === "draft" || status === "closed")
      return refuse("wrong_state", `The board is ${status === "draft" ? "a draft" : status}.`);
    return (
      refuseWithdrawn(item) ??
      refuseOverCap(state, item, input.userId) ??
      refuseFull(item) ??
      giveTask(state, item, { request: input, way: "assigned", origin: {}, reward: item.price })
    );
  },
};

/** By the clock, not by the task's phase, which trails it. */
export function refuseUnlessOffered({ campaign, now }: State, item: Item): Refusal | undefined {
  const task = taskOf(item);
  if (now < appearanceOf(campaign, task))
    return (
      refuseWithdrawn(item) ?? {
        ...refuse("not_open", "The task has not appeared yet."),
        item: item.key,
      }
    );
  const isOver = now >= endOf(campaign, task);
  return (
    refuseWithdrawn(item) ??
    (isOver
      ? { ...refuse("closed", "The time for this task is over."), item: item.key }
      : undefined)
  );
}

export function refuseFull(item: Item): Refusal | undefined {
  return refuseShortStock([{ item: item.key, quantity: 1 }], () => item);
}

function refuseWithdrawn(item: Item): Refusal | undefined {
  return taskOf(item).phase === "withdrawn" ? refuseItem("sold_out", item.key) : undefined;
}

function refuseMisfit({ lines, holders }: PlaceOrder): Refusal | undefined {
  const isOne = lines.length === 1 && lines[0]?.quantity === 1 && !lines[0].seats && !holders;
  return isOne ? undefined : refuseField("lines", "must be one place on one task");
}

function refuseEarly({ campaign, now }: State, item: Item, level: number): Refusal | undefined {
  const { mode, headStart = [] } = rulesOf(campaign);
  if (mode !== "priority") return undefined;
  const seconds = Math.max(
    0,
    ...headStart.map((step) => (level < step.minLevel ? step.seconds : 0)),
  );
  const until = appearanceOf(campaign, taskOf(item)) + seconds * 1000;
  if (now >= until) return undefined;
  return {
    ...refuse("not_open", "Higher levels have a head start."),
    item: item.key,
    more: { until: new Date(until).toISOString() },
  };
}
