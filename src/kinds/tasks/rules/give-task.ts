import type { Change } from "../../../core/change.ts";
import type { Item } from "../../../core/item.ts";
import type { ContactRequest } from "../../../core/kept-contacts.ts";
import type { Order } from "../../../core/order.ts";
import { isRefusal, type Refusal } from "../../../core/refusal.ts";
import type { Acceptance } from "../../../core/rule.ts";
import { newOrder } from "../../../core/rules/new-order.ts";
import type { BoardState } from "../types.ts";
import { taskOf } from "./task.ts";
import type { Origin, Work } from "./work.ts";
import { dealingsOf, saveDealings, workers } from "./worker.ts";

interface Gift {
  readonly request: ContactRequest & { readonly expectedAmount?: number | undefined };
  readonly way: Work["way"];
  readonly origin: Origin;
  readonly reward: number;
}

/** Holds one place for one worker, however they came by it. The caller adds the order to the task's holders. */
export function holdPlace(
  state: BoardState,
  item: Item,
  { request, way, origin, reward }: Gift,
): Acceptance<Order> | Refusal {
  const { userId } = request;
  const work: Work = { ...origin, way, deadline: null, submissions: [] };
  const held = newOrder(state, request, {
    lines: [{ item: item.key, quantity: 1 }],
    unitPrice: reward,
    holdSeconds: state.campaign.holdSeconds,
    notice: way === "grab" ? undefined : "awarded",
    details: { work },
  });
  if (isRefusal(held)) return held;
  const order = held.result;
  const [worker, dealings] = [workers.read(state, userId), dealingsOf(state, item, userId)];
  const changes: Change[] = [
    ...held.changes,
    workers.save(userId, { ...worker, unfinished: worker.unfinished + 1 }),
    saveDealings(item, userId, {
      ...dealings,
      orders: [...dealings.orders, order.no],
      last: "holding",
      wonAt: state.now,
    }),
  ];
  return { changes, result: order };
}

export function giveTask(state: BoardState, item: Item, gift: Gift): Acceptance<Order> | Refusal {
  const held = holdPlace(state, item, gift);
  if (isRefusal(held)) return held;
  const details = { ...item.details, holders: [...taskOf(item).holders, held.result.no] };
  return {
    ...held,
    changes: [...held.changes, { type: "editItem", key: item.key, terms: { details } }],
  };
}
