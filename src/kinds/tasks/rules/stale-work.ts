import type { Instant } from "../../../core/campaign.ts";
import type { Change } from "../../../core/change.ts";
import type { Order } from "../../../core/order.ts";
import { type Acceptance, withChanges } from "../../../core/rule.ts";
import { saveOrder } from "../../../core/rules/move-order.ts";
import type { BoardState } from "../types.ts";
import { rulesOf } from "./task.ts";
import { stalePrefix, withWork, workOf } from "./work.ts";

/** When work in hand is next looked at: at its deadline, or else when it would be stale. */
export function dueAtOf(
  { campaign }: BoardState,
  deadline: Instant | null,
  since: Instant,
): Instant | null {
  const { staleSeconds = null } = rulesOf(campaign);
  return deadline ?? (staleSeconds === null ? null : since + staleSeconds * 1000);
}

/** For accepted work with no deadline, whose timer is due. It stays with its worker. */
export function markStale(state: BoardState, order: Order): Acceptance<Order> {
  // The board may since have allowed longer.
  const dueAt = dueAtOf(state, null, order.history.at(-1)?.at ?? order.createdAt);
  if (dueAt === null || dueAt > state.now) return saveOrder({ ...order, dueAt });
  const stale = { ...withWork(order, { staleSince: state.now }), dueAt: null };
  return withChanges(saveOrder(stale), [
    // These reservations serve as the list of stale work, as others do for the review queue.
    { type: "reserve", name: stalePrefix + order.no, orderNo: order.no },
    { type: "event", event: { type: "named", name: "task.stale", order: stale } },
  ]);
}

export function isStale(order: Order): boolean {
  return workOf(order)?.staleSince !== undefined;
}

/** The order without its mark, and the change that takes it off the list. */
export function clearStale(order: Order): [Order, Change[]] {
  return isStale(order)
    ? [
        withWork(order, { staleSince: undefined }),
        [{ type: "release", name: stalePrefix + order.no }],
      ]
    : [order, []];
}
