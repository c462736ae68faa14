import type { Change } from "../change.ts";
import type { LedgerReason } from "../ledger.ts";
import {
  type Actor,
  type Order,
  type OrderAction,
  type OrderStatus,
  pileOf,
  transitions,
} from "../order.ts";
import { type Refusal, refuse } from "../refusal.ts";
import type { Acceptance, State } from "../rule.ts";
import { type Pile, transfer } from "../stock.ts";

export const noSuchOrder = refuse("not_found", "There is no order with this number.");

export function needOrder(state: State, { no }: { readonly no: string }): void {
  for (const { item } of state.orders.want(no)?.lines ?? []) state.items.want(item);
}

export function refuseWrongState(order: Order, action: OrderAction): Refusal | undefined {
  const from: readonly OrderStatus[] = transitions[action].from;
  return from.includes(order.status)
    ? undefined
    : refuse("wrong_state", `Cannot ${action} an order that is ${order.status}.`);
}

export function moveLines(
  order: Order,
  reason: LedgerReason,
  from: Pile,
  to: Pile | null,
): Change[] {
  if (from === to) return [];
  return order.lines.map(({ item, quantity }) => ({
    type: "stock",
    movement: { item, orderNo: order.no, reason, change: transfer(quantity, from, to) },
  }));
}

interface Move {
  readonly action: OrderAction;
  readonly by: Actor;
  /** The units leave the campaign instead of going back on sale. */
  readonly writeOff?: boolean;
}

/** Takes an order through one transition, and its stock with it. */
export function moveOrder(
  { now }: State,
  order: Order,
  { action, by, writeOff }: Move,
): Acceptance<Order> | Refusal {
  const status = transitions[action].to;
  const history = [...order.history, { status, at: now, by }];
  const moved: Order = { ...order, status, holdUntil: null, history };
  const stock = moveLines(order, action, pileOf[order.status], writeOff ? null : pileOf[status]);
  return (
    refuseWrongState(order, action) ?? {
      changes: [{ type: "order", order: moved }, ...stock],
      result: moved,
    }
  );
}
