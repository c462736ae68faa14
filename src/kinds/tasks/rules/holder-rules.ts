import { isHoldOver } from "../../../core/holds.ts";
import { type Actor, type Order, transitions } from "../../../core/order.ts";
import { type Refusal, refuse } from "../../../core/refusal.ts";
import { withChanges } from "../../../core/rule.ts";
import { moveOrder, refuseWrongState } from "../../../core/rules/move-order.ts";
import { wakeOrder as wakeHold } from "../../../core/rules/order-rules.ts";
import type { BoardState } from "../types.ts";
import { endWork, workRule } from "./end-work.ts";
import { clearStale, dueAtOf, markStale } from "./stale-work.ts";
import { appearanceOf, taskOf } from "./task.ts";
import { taskTransitions } from "./transitions.ts";
import {
  earliestDeadline,
  reviewPrefix,
  type Submission,
  taskKeyOf,
  withWork,
  workOf,
} from "./work.ts";

const maxSubmissions = 20;

export const acceptTask = workRule((state, order) => {
  const deadline = deadlineFrom(state, order);
  return (
    refuseWrongState(order, taskTransitions.accept) ??
    (isHoldOver(order, state.now)
      ? refuse("wrong_state", "The time to accept is over.")
      : undefined) ??
    moveOrder(state, withWork(order, { deadline }), {
      action: taskTransitions.accept,
      by: "shopper",
      dueAt: dueAtOf(state, deadline, state.now),
    })
  );
});

export const submitTask = workRule<Pick<Submission, "note" | "picture">>(
  (state, order, { note, picture }) => {
    const submissions = [
      ...(workOf(order)?.submissions ?? []),
      { at: state.now, note, picture, rejection: null },
    ].slice(-maxSubmissions);
    const [submitted, unlisted] = clearStale(withWork(order, { submissions }));
    return (
      refuseWrongState(order, taskTransitions.submit) ??
      refuseOverdue(state, order) ??
      withChanges(moveOrder(state, submitted, { action: taskTransitions.submit, by: "shopper" }), [
        // These reservations serve as the review queue, since no index covers an order's status.
        { type: "reserve", name: reviewPrefix + order.no, orderNo: order.no },
        ...unlisted,
      ])
    );
  },
);

/** The worker gives it back, or the dispatcher takes it away. */
export const cancelOrder = workRule<{ readonly by: Actor }>((state, order, { by }) =>
  endWork(state, order, {
    action: by === "operator" ? taskTransitions.release : taskTransitions.giveBack,
    by,
  }),
);

/** A lapse, a missed deadline or stale work. Before the hold's end, it is only the reminder that is due. */
export const wakeOrder = workRule((state, order) => {
  if (order.dueAt === null || order.dueAt > state.now || !isHoldOver(order, state.now))
    return wakeHold.decide(state, order);
  if (order.status === "held")
    return endWork(state, order, { action: transitions.expire, by: "system" });
  return workOf(order)?.deadline === null
    ? markStale(state, order)
    : endWork(state, order, { action: taskTransitions.miss, by: "system" });
});

function refuseOverdue({ now }: BoardState, order: Order): Refusal | undefined {
  return now >= (workOf(order)?.deadline ?? Number.POSITIVE_INFINITY)
    ? refuse("wrong_state", "The deadline has passed.")
    : undefined;
}

/** A task that is already overdue still needs doing, so its holder gets as long as it first had. */
function deadlineFrom({ campaign, items, now }: BoardState, order: Order): number | null {
  const task = taskOf(items.get(taskKeyOf(order)));
  const { deadline, workSeconds } = task;
  const firstAllowedMs = Math.max(
    (deadline ?? 0) - appearanceOf(campaign, task),
    campaign.holdSeconds * 1000,
  );
  return earliestDeadline(
    deadline !== null && deadline <= now ? now + firstAllowedMs : deadline,
    workSeconds,
    now,
  );
}
