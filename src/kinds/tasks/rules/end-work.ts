import type { Change } from "../../../core/change.ts";
import { type Actor, type Order, type Transition, withNotice } from "../../../core/order.ts";
import { isRefusal, type Refusal } from "../../../core/refusal.ts";
import type { Acceptance, Decision, Rule } from "../../../core/rule.ts";
import { moveOrder, orderRule } from "../../../core/rules/move-order.ts";
import type { BoardState, BoardTypes } from "../types.ts";
import { clearStale } from "./stale-work.ts";
import { endOf, isBidding, saveTask, taskOf } from "./task.ts";
import { taskTransitions } from "./transitions.ts";
import { reviewPrefix, taskKeyOf, workOf } from "./work.ts";
import { dealingsOf, needWorker, saveDealings, withDrop, workers } from "./worker.ts";

/** A rule about one worker's claim. It names an order, so it can never touch a later holder's. */
export function workRule<Input extends object>(
  decide: (state: BoardState, order: Order, input: Input) => Decision<Order>,
): Rule<Input & { readonly no: string }, Order, BoardTypes> {
  return orderRule<Input, Order, BoardTypes>({
    need: (state, order) => needWorker(state, taskKeyOf(order), order.userId),
    decide,
  });
}

interface Ending {
  readonly action: Transition;
  readonly by: Actor;
  /** The caller is withdrawing the task, and saves it. */
  readonly isWithdrawing?: boolean;
}

/** Ends a claim, done or not. A place that is given up is in the pool with this commit. */
export function endWork(
  state: BoardState,
  order: Order,
  { action, by, isWithdrawing }: Ending,
): Acceptance<Order> | Refusal {
  const { campaign, now } = state;
  const item = state.items.get(taskKeyOf(order));
  const task = taskOf(item);
  const isDone = action === taskTransitions.approve;
  const [ending, unlisted] = clearStale(
    action === taskTransitions.release ? withNotice(order, { type: "released", at: now }) : order,
  );
  const moved = moveOrder(state, ending, {
    action,
    by,
    writeOff: !isDone && (isWithdrawing || task.phase === "withdrawn"),
  });
  if (isRefusal(moved)) return moved;

  const { userId } = order;
  const worker = {
    ...workers.read(state, userId),
    unfinished: workers.read(state, userId).unfinished - 1,
  };
  // Nobody is punished for passing over a task that they never asked for.
  const isBlameless =
    by === "operator" || (order.status === "held" && workOf(order)?.way === "assigned");
  const changes: Change[] = [
    ...moved.changes,
    ...unlisted,
    workers.save(userId, isBlameless ? worker : withDrop(state, worker)),
    saveDealings(item, userId, {
      ...dealingsOf(state, item, userId),
      last: isDone ? "done" : "lost",
    }),
  ];
  if (order.status === "submitted")
    changes.push({ type: "release", name: reviewPrefix + order.no });
  if (!isWithdrawing) {
    const passesOn =
      !isDone && isBidding(campaign) && task.phase !== "withdrawn" && now >= endOf(campaign, task);
    const details = { ...task, holders: task.holders.filter((no) => no !== order.no) };
    changes.push(saveTask(item.key, { details, dueAt: passesOn ? now : item.dueAt }));
  }
  return { changes, result: moved.result };
}
