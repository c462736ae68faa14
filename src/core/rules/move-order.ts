import type { Instant } from "../campaign.ts";
import type { Change } from "../change.ts";
import type { Portion } from "../goods.ts";
import type { KindTypes } from "../kind-types.ts";
import { type Actor, type Order, stockStateOf, type Transition } from "../order.ts";
import { closeOpenPayments } from "../payments/payment-jobs.ts";
import { type Refusal, refuse } from "../refusal.ts";
import { type Acceptance, type Decision, type Rule, type State, withChanges } from "../rule.ts";
import { type StockState, transfer } from "../stock.ts";
import { countUnpaid, needUnpaidCount } from "../unpaid-holds.ts";

export const noSuchOrder = refuse("not_found", "There is no order with this number.");

/** A rule about one order. Its items are loaded, and its payments if it is held. */
export function orderRule<
  Input extends object,
  Result = Order,
  Types extends KindTypes = KindTypes,
>(rule: {
  need?(state: State<Types>, order: Order<Types>, input: Input): void;
  decide(state: State<Types>, order: Order<Types>, input: Input): Decision<Result>;
}): Rule<Input & { readonly no: string }, Result, Types> {
  return {
    need(state, input): void {
      const order = state.orders.want(input.no);
      if (!order) return;
      for (const { item } of order.lines) state.items.want(item);
      if (order.status === "held") state.payments.want(order.no);
      needUnpaidCount(state, order);
      state.goods.need?.(state, order);
      rule.need?.(state, order, input);
    },
    decide(state, input) {
      const order = state.orders.find(input.no);
      return order ? rule.decide(state, order, input) : noSuchOrder;
    },
  };
}

export function refuseWrongState(order: Order, { name, from }: Transition): Refusal | undefined {
  if (from.includes(order.status)) return undefined;
  const verb = name.replace(/[A-Z]/g, (capital) => ` ${capital.toLowerCase()}`);
  return refuse("wrong_state", `Cannot ${verb} an order that is ${order.status}.`);
}

/** Saves the order, and moves a portion of its stock with whatever goes with that. */
export function moveGoods(
  state: State,
  saved: Order,
  portion: Portion,
  reason: string,
  from: StockState,
  to: StockState | null,
): Acceptance<Order> {
  if (from === to) return saveOrder(saved);
  const { order, changes } = state.goods.follow(state, saved, portion, from, to);
  const stock = portion.lines.map(
    ({ item, quantity, seats }): Change => ({
      type: "stock",
      movement: { item, orderNo: order.no, reason, change: transfer(quantity, from, to), seats },
    }),
  );
  return { changes: [{ type: "order", order }, ...stock, ...changes], result: order };
}

export function saveOrder(order: Order): Acceptance<Order> {
  return { changes: [{ type: "order", order }], result: order };
}

/** For a change that leaves the status as it is, and that a host must hear of. */
export function saveCorrected(order: Order): Acceptance<Order> {
  const event = { type: "named", name: "order.changed", order } as const;
  return withChanges(saveOrder(order), [{ type: "event", event }]);
}

interface Move {
  readonly action: Transition;
  readonly by: Actor;
  /** The units leave the campaign instead of going back on sale. */
  readonly writeOff?: boolean;
  /** The payment that has just been paid or ended, and so needs no closing. */
  readonly settledPaymentId?: string;
  /** When the order is next to be looked at, if ever. */
  readonly dueAt?: Instant | null;
}

/** Takes an order through one transition, and its stock with it. */
export function moveOrder(state: State, order: Order, move: Move): Acceptance<Order> | Refusal {
  const { action, by, writeOff, settledPaymentId, dueAt = null } = move;
  const refusal = refuseWrongState(order, action);
  if (refusal) return refusal;
  const status = action.to;
  const history = [...order.history, { status, at: state.now, by }];
  const moved: Order = { ...order, holdUntil: null, dueAt, status, history };
  const to = writeOff ? null : stockStateOf[status];
  return withChanges(
    moveGoods(state, moved, state.goods.whole(order), action.name, stockStateOf[order.status], to),
    [
      ...(order.status === "held" ? closeOpenPayments(state, order, settledPaymentId) : []),
      ...countUnpaid(state, order, moved),
    ],
  );
}
