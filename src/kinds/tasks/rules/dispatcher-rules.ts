import type { Instant } from "../../../core/campaign.ts";
import type { Change } from "../../../core/change.ts";
import { holdFor } from "../../../core/holds.ts";
import { type Order, withNotice } from "../../../core/order.ts";
import { isRefusal, refuse } from "../../../core/refusal.ts";
import { type Decision, type Rule, withChanges } from "../../../core/rule.ts";
import { changeTotal } from "../../../core/rules/item-rules.ts";
import { moveOrder, saveOrder } from "../../../core/rules/move-order.ts";
import type { BoardTypes } from "../types.ts";
import { endWork, workRule } from "./end-work.ts";
import { noSuchTask } from "./offer.ts";
import { clearStale, dueAtOf, isStale } from "./stale-work.ts";
import { saveTask, taskOf } from "./task.ts";
import { taskTransitions } from "./transitions.ts";
import { type ExtensionKey, reviewPrefix, withWork, workOf } from "./work.ts";
import { needWorker } from "./worker.ts";

interface Reasoned {
  readonly reason?: string | undefined;
}

export const approveTask = workRule((state, order) =>
  endWork(state, order, { action: taskTransitions.approve, by: "operator" }),
);

/** The clock stood still during the review, and the worker gets at least the length of a hold. */
export const rejectTask = workRule<Reasoned>((state, order, { reason = "" }) => {
  const { now, campaign } = state;
  const { deadline: before = null, submissions = [] } = workOf(order) ?? {};
  const last = submissions.at(-1);
  const deadline =
    before === null
      ? null
      : now + Math.max(before - (last?.at ?? now), campaign.holdSeconds * 1000);
  const sentBack = withWork(withNotice(order, { type: "sent_back", at: now }), {
    deadline,
    submissions: submissions.map((each) => (each === last ? { ...each, rejection: reason } : each)),
  });
  return withChanges(
    moveOrder(state, sentBack, {
      action: taskTransitions.reject,
      by: "operator",
      dueAt: dueAtOf(state, deadline, now),
    }),
    [{ type: "release", name: reviewPrefix + order.no }],
  );
});

export const releaseTask = workRule<Reasoned>((state, order, { reason }) =>
  endWork(state, withWork(order, { releaseReason: reason }), {
    action: taskTransitions.release,
    by: "operator",
  }),
);

interface Extension {
  readonly seconds: number;
  readonly key?: ExtensionKey | undefined;
}

/** Gives more time to accept, or to submit. A repeat with the same key gives no more. */
export const extendTask = workRule<Extension>(({ now }, order, { seconds, key }) => {
  if (!key) return extend(order, seconds, now);
  const { extensions = [] } = workOf(order) ?? {};
  const earlier = extensions.find(({ id }) => id === key.id);
  if (!earlier) return extend(withWork(order, { extensions: [...extensions, key] }), seconds, now);
  return earlier.digest === key.digest ? { changes: [], result: order } : refuse("key_reused");
});

/** Stale work gets no deadline: it is stale again after that long. */
function extend(order: Order, seconds: number, now: Instant): Decision<Order> {
  if (order.holdUntil !== null)
    return saveOrder({
      ...order,
      ...holdFor(now, Math.max(order.holdUntil - now, 0) / 1000 + seconds),
    });
  if (isStale(order)) {
    const [cleared, unlisted] = clearStale(order);
    return withChanges(saveOrder({ ...cleared, dueAt: now + seconds * 1000 }), unlisted);
  }
  const before = workOf(order)?.deadline ?? null;
  if (order.status !== "confirmed" || before === null) {
    return refuse("wrong_state", `No time is running on this order, which is ${order.status}.`);
  }
  const deadline = Math.max(before, now) + seconds * 1000;
  return saveOrder({ ...withWork(order, { deadline }), dueAt: deadline });
}

/** Takes the task off the board, and from its holders. Work that is already submitted stays to be reviewed. */
export const withdrawTask: Rule<Reasoned & { readonly key: string }, null, BoardTypes> = {
  need(state, { key }): void {
    const item = state.items.want(key);
    for (const no of item ? taskOf(item).holders : []) {
      const order = state.orders.want(no);
      if (order) needWorker(state, key, order.userId);
      if (order?.status === "held") state.payments.want(no);
    }
  },
  decide(state, { key, reason }) {
    const item = state.items.find(key);
    if (!item) return noSuchTask;
    const task = taskOf(item);
    const changes: Change[] = changeTotal(key, -item.available, "restock");
    const holders: string[] = [];
    for (const order of task.holders.map((no) => state.orders.get(no))) {
      const ending = {
        action: taskTransitions.release,
        by: "operator",
        isWithdrawing: true,
      } as const;
      const ended =
        order.status === "submitted"
          ? undefined
          : endWork(state, withWork(order, { releaseReason: reason }), ending);
      if (!ended || isRefusal(ended)) holders.push(order.no);
      else changes.push(...ended.changes);
    }
    return {
      changes: [
        ...changes,
        saveTask(key, { details: { ...task, holders, phase: "withdrawn" }, dueAt: null }),
      ],
      result: null,
    };
  },
};
