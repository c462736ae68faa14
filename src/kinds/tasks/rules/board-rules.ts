import { type Change, setDetails } from "../../../core/change.ts";
import type { Item, NewItem } from "../../../core/item.ts";
import {
  type FieldError,
  isRefusal,
  refuse,
  refuseField,
  refuseFields,
} from "../../../core/refusal.ts";
import { type Rule, type RuleLike, withChanges } from "../../../core/rule.ts";
import { basicRules } from "../../../core/rules/basic-rules.ts";
import { withEdit } from "../../../core/rules/campaign-rules.ts";
import { addItemsUpTo, type ItemEdit } from "../../../core/rules/item-rules.ts";
import type { BoardState, BoardTypes } from "../types.ts";
import { dueAtOf } from "./stale-work.ts";
import {
  appearanceOf,
  biddingMs,
  blankTask,
  isBidding,
  maxPlaces,
  rulesOf,
  scheduled,
  type Task,
  taskOf,
} from "./task.ts";
import { earliestDeadline, withWork, workOf } from "./work.ts";

const maxTasks = 10_000_000;

export const setStatus: RuleLike<typeof basicRules.setStatus, BoardTypes> = {
  need: basicRules.setStatus.need,
  decide(state, input) {
    const { campaign, now } = state;
    return withChanges(
      basicRules.setStatus.decide(state, input),
      campaign.status === "draft" ? [setDetails(campaign, { publishedAt: now })] : [],
    );
  },
};

export const editCampaign: RuleLike<typeof basicRules.editCampaign, BoardTypes> = {
  need(): void {},
  decide(state, edit) {
    const { campaign } = state;
    const { mode = "first_come", headStart = [] } = withEdit(campaign, edit).rules;
    // The timers of tasks that are already posted depend on whether the board has bidding.
    if ((mode === "bidding") !== isBidding(campaign) && campaign.itemCount > 0) {
      return refuse("wrong_state", "A board that has tasks cannot change to or from bidding.");
    }
    if (mode === "priority" && headStart.length === 0)
      return refuseField("rules.headStart", "is required in the mode priority");
    return basicRules.editCampaign.decide(state, edit);
  },
};

const addTasks = addItemsUpTo(maxTasks);

/**
 * A key that is already on the board adds nothing, so a post can be repeated. The result lists such
 * keys. An import refuses them.
 */
export const addItems: Rule<
  { readonly items: readonly NewItem[]; readonly mustBeNew?: boolean },
  string[],
  BoardTypes
> = {
  need: addTasks.need,
  decide(state, { items, mustBeNew }) {
    const { campaign, now } = state;
    const tasks = items.map((item) => ({
      ...item,
      ...scheduled(campaign, { ...blankTask, ...item.details, postedAt: now }, now),
    }));
    const isOld = ({ key }: NewItem): boolean => !mustBeNew && state.items.find(key) !== undefined;
    if (campaign.status === "closed" && !items.every(isOld)) return refuse("closed");
    const errors = tasks.flatMap((task, index) =>
      isOld(task)
        ? []
        : faultsOf(state, task.stock, taskOf(task), `items[${index}].`, task.details),
    );
    const decision = addTasks.decide(state, { items: tasks, isSkipped: isOld });
    if (errors.length > 0)
      return refuseFields([...errors, ...((isRefusal(decision) && decision.errors) || [])]);
    return "result" in decision
      ? { ...decision, result: items.filter(isOld).map(({ key }) => key) }
      : decision;
  },
};

export const editItem: Rule<ItemEdit<BoardTypes>, Item, BoardTypes> = {
  need(state, { key, details }): void {
    const item = state.items.want(key);
    if (item && details?.deadline !== undefined)
      for (const no of taskOf(item).holders) state.orders.want(no);
  },
  decide(state, edit) {
    const { campaign, now } = state;
    const item = state.items.find(edit.key);
    if (!item) return basicRules.editItem.decide(state, edit);
    if (taskOf(item).phase === "withdrawn") return refuse("wrong_state", "The task was withdrawn.");
    const before = taskOf(item);
    // A scheduled task counts as posted now, so moving its time into the past cannot backdate it.
    const postedAt = now < (before.appearsAt ?? 0) ? now : before.postedAt;
    const task: Task = {
      ...before,
      postedAt,
      biddingEndsAt: biddingEndAfter(state, before, edit.details ?? {}),
      ...edit.details,
    };
    const errors = faultsOf(
      state,
      edit.stock ?? 1,
      task,
      "",
      edit.details?.appearsAt ? task : (edit.details ?? {}),
    );
    if (edit.details?.biddingEndsAt !== undefined && rulesOf(campaign).mode !== "bidding") {
      errors.push({ field: "biddingEndsAt", message: "is only for a board with bidding" });
    }
    if (Number(edit.details?.biddingEndsAt) > (task.grabUntil ?? Number.POSITIVE_INFINITY)) {
      errors.push({ field: "biddingEndsAt", message: "must not be later than grabUntil" });
    }
    if (errors.length > 0) return refuseFields(errors);
    const next = scheduled(campaign, task, now);
    // Bids that are waiting for a place, or for this very moment, are for the timer to award.
    const mayAward = isBidding(campaign) && next.details.phase === "ended";
    const timing = mayAward
      ? {
          details: { ...task },
          dueAt: item.dueAt !== null || edit.stock !== undefined ? now : null,
        }
      : next;
    return withChanges(
      basicRules.editItem.decide(state, { ...edit, ...timing }),
      postpone(state, before, task),
    );
  },
};

/** A new last time to bid is also the new close of the bidding. */
function biddingEndAfter(
  { campaign, now }: BoardState,
  before: Task,
  { grabUntil = before.grabUntil }: Partial<Task>,
): Task["biddingEndsAt"] {
  if (!isBidding(campaign) || grabUntil === before.grabUntil) return before.biddingEndsAt;
  if (before.biddingEndsAt !== null) return grabUntil ?? before.biddingEndsAt;
  // With the time removed, a round that counted from the task's appearance could be over already.
  const hasBegun = campaign.status !== "draft" && now >= appearanceOf(campaign, before);
  return grabUntil === null && hasBegun ? now + biddingMs(campaign) : null;
}

/** Those who are working to the task's deadline get a later one too. Nobody's is brought forward. */
function postpone(state: BoardState, before: Task, task: Task): Change[] {
  if (before.deadline === null || (task.deadline !== null && task.deadline <= before.deadline))
    return [];
  return before.holders
    .map((no) => state.orders.get(no))
    .filter((order) => workOf(order)?.deadline === before.deadline)
    .map((order) => {
      const deadline = earliestDeadline(
        task.deadline,
        before.workSeconds,
        order.history[0]?.at ?? state.now,
      );
      const dueAt =
        order.status === "confirmed" ? dueAtOf(state, deadline, state.now) : order.dueAt;
      return { type: "order", order: { ...withWork(order, { deadline }), dueAt } };
    });
}

/** Only the times that are `given` have to lie ahead. */
function faultsOf(
  { now }: BoardState,
  places: number,
  task: Task,
  path: string,
  given: Partial<Task>,
): FieldError[] {
  const start = Math.max(now, task.appearsAt ?? 0);
  const late = (["grabUntil", "deadline", "biddingEndsAt"] as const).filter(
    (field) => (given[field] ?? Number.POSITIVE_INFINITY) <= start,
  );
  return [
    ...(places > maxPlaces
      ? [{ field: `${path}stock`, message: `must be at most ${maxPlaces} places` }]
      : []),
    ...late.map((field) => ({
      field: path + field,
      message: "must be later than now, and than appearsAt",
    })),
  ];
}
