import { keptContactOf, needKeptContact } from "../../../core/kept-contacts.ts";
import type { KeyedRequest, Order } from "../../../core/order.ts";
import { refuse } from "../../../core/refusal.ts";
import type { Rule } from "../../../core/rule.ts";
import { needRequest, recallOrder } from "../../../core/rules/new-order.ts";
import type { BoardTypes } from "../types.ts";
import { giveTask } from "./give-task.ts";
import { noSuchTask, refuseFull, refuseWithdrawn } from "./offer.ts";
import { needWorker, refuseOverCap } from "./worker.ts";

/** The dispatcher vouches for the worker, so tags, head starts and past drops do not count. The cap does. */
export const assignTask: Rule<KeyedRequest & { readonly item: string }, Order, BoardTypes> = {
  need(state, input): void {
    needRequest(state, input);
    needWorker(state, input.item, input.userId);
    needKeptContact(state, input.userId);
  },
  decide(state, input) {
    const earlier = recallOrder(state, input);
    if (earlier) return earlier;
    const item = state.items.find(input.item);
    if (!item) return noSuchTask;
    const { status } = state.campaign;
    if (status === "draft" || status === "closed")
      return refuse("wrong_state", `The board is ${status === "draft" ? "a draft" : status}.`);
    const request = { ...input, contact: keptContactOf(state, input.userId) };
    return (
      refuseWithdrawn(item) ??
      refuseOverCap(state, item, input.userId) ??
      refuseFull(item) ??
      giveTask(state, item, { request, way: "assigned", origin: {}, reward: item.price })
    );
  },
};
