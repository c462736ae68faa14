import type { Change } from "../change.ts";
import type { PartRequest, Portion } from "../goods.ts";
import {
  type Actor,
  type Order,
  refundedAmount,
  stockStateOf,
  transitions,
  unrefundedLines,
} from "../order.ts";
import { refundFor } from "../pricing/refund-share.ts";
import { isRefusal, type Refusal, refuse, refuseField } from "../refusal.ts";
import { type Acceptance, type Decision, type State, withChanges } from "../rule.ts";
import {
  moveGoods,
  moveOrder,
  orderRule,
  refuseWrongState,
  saveOrder,
} from "../rules/move-order.ts";
import { saleTermsOf } from "../sale-terms.ts";
import { mergeByPrice, spellLine, unitsOf } from "../stock.ts";
import type { RefundReason } from "./refund.ts";
import { type Debt, startRefund } from "./start-refund.ts";

interface RefundRequest extends PartRequest {
  readonly reference?: string | undefined;
}

interface OperatorRequest extends RefundRequest {
  /** Left out, each unit goes back on sale only if it can be sold again. */
  readonly restock?: boolean | undefined;
  /** Money alone: the order keeps its units. */
  readonly amount?: number | undefined;
}

interface Terms extends OperatorRequest {
  readonly by: Actor;
  readonly reason: RefundReason;
}

export function needMoney(state: State, { no }: Order): void {
  state.payments.want(no);
  state.refunds.want(no);
}

export const refundOrder = orderRule<OperatorRequest>({
  need: needMoney,
  decide: (state, order, input) =>
    recall(state, order, input, "operator") ??
    (input.amount === undefined
      ? refund(state, order, { ...input, by: "operator", reason: "operator" })
      : refundMoney(state, order, input, input.amount)),
});

export const refundOwnOrder = orderRule<RefundRequest>({
  need: needMoney,
  decide: (state, order, input) =>
    recall(state, order, input, "shopper") ??
    refuseOwnRefund(state, order) ??
    refund(state, order, { ...input, by: "shopper", reason: "shopper" }),
});

/** Shoppers' and operators' references are matched separately, so neither can take the other's. */
function recall(
  state: State,
  order: Order,
  input: OperatorRequest,
  reason: RefundReason,
): Decision<Order> | undefined {
  const earlier = state.refunds
    .all(order.no)
    .find((each) => each.reference === input.reference && each.reason === reason);
  if (!earlier) return undefined;
  // Version 0.2.0 stored a `restock` that was left out as true.
  const spellings = [spell(input), spell({ ...input, restock: input.restock ?? true })];
  return spellings.includes(earlier.request ?? "")
    ? { changes: [], result: order }
    : refuse("key_reused", "This reference was already used for another refund.");
}

/** A canonical form of the request, so that equivalent requests compare equal. */
function spell({ lines = [], pieceNames = [], restock, amount }: OperatorRequest): string {
  if (amount !== undefined) return `${amount}`;
  const counted = mergeByPrice(lines.filter(({ seats }) => !seats)).map(spellLine);
  const seats = lines.flatMap((line) => line.seats ?? []);
  return JSON.stringify([restock, counted.sort(), seats.sort(), pieceNames.toSorted()]);
}

function refuseOwnRefund({ campaign, now }: State, order: Order): Refusal | undefined {
  const { shopperRefunds, shopperRefundsUntil: until } = saleTermsOf(campaign);
  if (shopperRefunds !== true) return refuse("forbidden", "Ask the shop for a refund.");
  if (order.status !== "confirmed") {
    return refuse("wrong_state", `Cannot refund an order that is ${order.status}.`);
  }
  return typeof until === "string" && now >= Date.parse(until)
    ? refuse("closed", "The time for refunds is over.")
    : undefined;
}

/** Takes units off an order and gives back what they cost. With its last unit, it is `refunded`. */
export function refund(state: State, order: Order, terms: Terms): Decision<Order> {
  const { restock, by, reason, reference = null } = terms;
  const portion =
    refuseWrongState(order, transitions.refund) ?? state.goods.part(state, order, terms, by);
  if (isRefusal(portion)) return portion;
  // A repeated full refund is harmless, but a partial one would refund more, so it needs a reference.
  if (reference === null && !isAllThatIsLeft(order, portion))
    return refuseField("reference", "is required to refund a part of an order");
  const { lines } = portion;

  const amount = refundFor(
    {
      lines: order.lines,
      left: order.amount - refundedAmount(order),
      keepsShipping: order.status === "fulfilled" && reason !== "campaign_cancelled",
    },
    order.lines.map((line) => unitsOf(lines, line)),
  );
  const money = returnMoney(state, order, {
    amount,
    reason,
    lines,
    reference,
    request: reference === null ? null : spell(terms),
  });

  let rest = money.order;
  const changes: Change[] = [];
  for (const group of state.goods.groupForRefund(order, portion)) {
    const taken = takeOff(state, rest, group, by, restock ?? group.writeOff === null);
    if (isRefusal(taken)) return taken;
    rest = taken.result;
    changes.push(...taken.changes);
  }
  return { changes: [...changes, ...money.changes], result: rest };
}

/** Also for the shipping that an order has kept after its last unit went back. */
function refundMoney(
  state: State,
  order: Order,
  request: OperatorRequest,
  amount: number,
): Decision<Order> {
  const { reference, lines, pieceNames, restock } = request;
  if (lines || pieceNames || restock !== undefined)
    return refuseField("amount", "refunds money alone, so the request cannot also be about goods");
  if (reference === undefined) return refuseField("reference", "is required to refund an amount");
  if (order.status !== "refunded" && stockStateOf[order.status] !== "sold")
    return refuse("wrong_state", `Cannot refund an order that is ${order.status}.`);
  const left = order.amount - refundedAmount(order);
  if (amount > left)
    return refuseField("amount", `must be at most the ${left} that is left to refund`);
  const money = returnMoney(state, order, {
    amount,
    reason: "operator",
    lines: [],
    reference,
    request: spell(request),
  });
  return withChanges(saveOrder(money.order), money.changes);
}

function returnMoney(
  state: State,
  order: Order,
  debt: Omit<Debt, "currency">,
): ReturnType<typeof startRefund> {
  const payment = state.payments.all(order.no).find(({ isApplied }) => isApplied);
  const refunded = refundedAmount(order) + debt.amount;
  return startRefund(state, { ...order, refunded }, payment, { ...debt, currency: order.currency });
}

function takeOff(
  state: State,
  before: Order,
  portion: Portion,
  by: Actor,
  restock: boolean,
): Acceptance<Order> | Refusal {
  const order = before.isInRound && !restock ? withWriteOff(before, portion) : before;
  if (isAllThatIsLeft(order, portion))
    return moveOrder(state, order, { action: transitions.refund, by, writeOff: !restock });
  const smaller: Order = {
    ...order,
    lines: order.lines.map((line) => ({
      ...line,
      refunded: (line.refunded ?? 0) + unitsOf(portion.lines, line),
    })),
  };
  return moveGoods(state, smaller, portion, "refund", "sold", restock ? "available" : null);
}

function withWriteOff(order: Order, portion: Portion): Order {
  const lines = order.lines.map((line) => ({
    ...line,
    writtenOff: (line.writtenOff ?? 0) + unitsOf(portion.lines, line),
  }));
  return { ...order, lines };
}

function isAllThatIsLeft(order: Order, { lines }: Portion): boolean {
  return unrefundedLines(order).every((line) => unitsOf(lines, line) === line.quantity);
}
