import { type KeyedRequest, type Order, transitions } from "../../../../core/order.ts";
import { pairKey } from "../../../../core/pair-key.ts";
import { isRefusal, type Refusal, refuse } from "../../../../core/refusal.ts";
import { type Decision, type Rule, withChanges } from "../../../../core/rule.ts";
import { needRevival, takeMoney } from "../../../../core/rules/confirm-order.ts";
import { moveOrder, noSuchOrder, orderRule } from "../../../../core/rules/move-order.ts";
import { discountOf } from "../../../../selling/rules/promo-codes.ts";
import { refuseOwed } from "../../../../selling/rules/sell.ts";
import { codeFor, needCode } from "../../../../selling/rules/use-code.ts";
import type { TicketingState, TicketingTypes } from "../../types.ts";
import { type OrderTickets, placesOf } from "../places.ts";
import { needPlaces, readLines, takePlaces } from "../take-places.ts";
import { refuseUnlessSelling } from "./hours.ts";
import { type Method, referenceOf, type Sale, tenderOf } from "./sale.ts";

/** Long enough for a card that is declined, whatever the campaign allows online. */
const holdSeconds = 600;

interface HoldSale extends KeyedRequest {
  readonly cashierName: string;
  readonly order: OrderTickets;
}

const holdSale: Rule<HoldSale, Order, TicketingTypes> = {
  need(state, input): void {
    const earlier = state.tables.boxOfficeSales.need(input);
    if (earlier) state.orders.want(earlier.orderNo);
    needPlaces(state, input.order);
    needCode(state, { userId: input.userId, promoCode: input.order.promoCode });
  },
  decide(state, input) {
    const { boxOfficeSales } = state.tables;
    const earlier = boxOfficeSales.recall(input);
    if (earlier && isRefusal(earlier)) return earlier;
    if (earlier) return { changes: [], result: state.orders.get(earlier.result.orderNo) };
    const held = holdPlaces(state, input);
    if (!("result" in held)) return held;
    const sale = newSale(input, held.result);
    return refuseOwed(state, held.result) ?? withChanges(held, [boxOfficeSales.save(sale)]);
  },
};

function holdPlaces(state: TicketingState, { userId, order }: HoldSale): Decision<Order> {
  const lines = refuseUnlessSelling(state.campaign, state.now) ?? readLines(state, order);
  if (isRefusal(lines)) return lines;
  // Wrong codes count against the cashier, since each buyer is new.
  const code = codeFor(state, { userId, promoCode: order.promoCode }, lines);
  if (!("found" in code)) return code;
  const discount = code.found && discountOf(code.found);
  return takePlaces(state, { ...order, discount }, lines, {
    holdSeconds,
    isHandedOver: true,
    details: { boxOffice: {} },
  });
}

function newSale({ userId, key, digest, cashierName }: HoldSale, order: Order): Sale {
  const { no: orderNo, campaignId, position, createdAt, currency } = order;
  return {
    ...{ userId, key, digest, cashierName, orderNo, campaignId, position, createdAt, currency },
    tickets: placesOf(order).length,
    ...{ amount: 0, method: null, paidAt: null, shiftId: null },
  };
}

interface OwnSale {
  readonly cashierId: string;
}

function ownSale(state: TicketingState, { no }: Order, { cashierId }: OwnSale): Sale | Refusal {
  const sale = state.tables.boxOfficeSales.find(no);
  // In the words for a number that no order has, so that a cashier learns nothing of others' orders.
  return sale?.userId === cashierId ? sale : noSuchOrder;
}

interface PaySale extends OwnSale {
  readonly method: Method;
  readonly reference?: string | undefined;
  /** What the cashier was shown. */
  readonly amount: number;
}

/** Unlike a host's confirmation, a refusal is not final: the buyer is still at the counter. */
const paySale = orderRule<PaySale, Order, TicketingTypes>({
  need(state, order, input): void {
    state.tables.boxOfficeSales.want(order.no);
    state.confirmations.want(pairKey(order.no, referenceOf(input)));
    needRevival(state, order);
  },
  decide(state, order, input) {
    const sale = ownSale(state, order, input);
    if (isRefusal(sale)) return sale;
    const { method, amount } = input;
    const [at, reference] = [state.now, referenceOf(input)];
    if (sale.method !== null) {
      return amount === sale.amount && reference === referenceOf(tenderOf(order) ?? {})
        ? { changes: [], result: order }
        : refuse("wrong_state", `The sale has already been paid by ${sale.method}.`);
    }
    if (state.confirmations.find(pairKey(order.no, reference)))
      return refuse("key_reused", "A payment has already been reported under this reference.");
    const details = { ...order.details, boxOffice: { method, reference: input.reference } };
    const money = { amount, currency: order.currency, by: "operator", isUnlimited: true } as const;
    return withChanges(takeMoney(state, { ...order, details }, money), [
      {
        type: "confirmation",
        confirmation: { orderNo: order.no, reference, amount, at, refusal: null },
      },
      state.tables.boxOfficeSales.save({ ...sale, amount, method, paidAt: at }),
    ]);
  },
});

const cancelSale = orderRule<OwnSale, Order, TicketingTypes>({
  need(state, order): void {
    state.tables.boxOfficeSales.want(order.no);
  },
  decide(state, order, input) {
    const sale = ownSale(state, order, input);
    if (isRefusal(sale)) return sale;
    return order.status === "cancelled" || order.status === "expired"
      ? { changes: [], result: order }
      : moveOrder(state, order, { action: transitions.cancel, by: "operator" });
  },
});

export const boxOfficeCommands = { holdSale, paySale, cancelSale };
