import { refuseUnlessOpen } from "../../../core/campaign.ts";
import type { Item } from "../../../core/item.ts";
import type { Order } from "../../../core/order.ts";
import { type Refusal, refuse, refuseField } from "../../../core/refusal.ts";
import type { CrowdRule } from "../../../core/rule.ts";
import {
  needRequest,
  orderAccess,
  type PlaceOrder,
  recallOrder,
  refuseUnknownItem,
} from "../../../core/rules/new-order.ts";
import { refuseNamedUnits } from "../../../core/stock.ts";
import type { BoardState, BoardTypes } from "../types.ts";
import { giveTask } from "./give-task.ts";
import { refuseFull, refuseUnlessOffered } from "./offer.ts";
import { appearanceOf, isBidding, rulesOf, taskOf } from "./task.ts";
import {
  type Caller,
  needWorker,
  refuseBarred,
  refuseOverCap,
  refuseUnqualified,
} from "./worker.ts";

/** It takes no stock at the gate: only the store knows who may have a task, and a board is too big for the gate. */
export const grab: CrowdRule<PlaceOrder & { readonly caller?: Caller }, Order, BoardTypes> = {
  access: orderAccess,
  stockNeeded: () => [],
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

function refuseMisfit(input: PlaceOrder): Refusal | undefined {
  const { lines } = input;
  const isOne = lines.length === 1 && lines[0]?.quantity === 1 && !lines[0].priceType;
  return (
    refuseNamedUnits(input.lines) ??
    (isOne ? undefined : refuseField("lines", "must be one place on one task"))
  );
}

function refuseEarly(
  { campaign, now }: BoardState,
  item: Item,
  level: number,
): Refusal | undefined {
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
