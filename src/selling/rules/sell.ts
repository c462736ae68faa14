import { type Campaign, isBeforeDraw, refuseUnlessOpen } from "../../core/campaign.ts";
import type { Goods } from "../../core/goods.ts";
import type { Order } from "../../core/order.ts";
import { type PricedLines, priceLines } from "../../core/pricing/price-lines.ts";
import { refuseDestination } from "../../core/pricing/shipping.ts";
import { isRefusal, type Refusal, refuse, refuseItem } from "../../core/refusal.ts";
import type { CrowdRule, Rule } from "../../core/rule.ts";
import type { PlaceOrder } from "../../core/rules/new-order.ts";
import { mergeByPrice } from "../../core/stock.ts";
import { isKeptForList, isOwed } from "./lists/demand.ts";
import { countUse, discountOf, refuseUsedUp } from "./promo-codes.ts";
import { needRegistration, refuseUnregistered } from "./reminders.ts";
import type { Seller, SellingState, SellingTypes } from "./types.ts";
import { type CodeRequest, codeFor, type NotTaken, needCode } from "./use-code.ts";
import { dueNow } from "./wake.ts";

export type QuoteRequest = CodeRequest & Pick<PlaceOrder, "lines" | "address">;

/** The kind's own rule, for those whom the campaign and their code let order. */
export function orderingWith<Input extends PlaceOrder, Types extends SellingTypes>({
  placeOrder,
  itemsOn,
}: Seller<Input, Types>): CrowdRule<Input, Order, Types> {
  return {
    ...placeOrder,
    need(state, input): void {
      placeOrder.need(state, input);
      needCode(state, input);
      needRegistration(state, input.userId);
    },
    decide(state, input) {
      const code =
        refuseUnlessOpen(state.campaign, state.now) ??
        refuseBeforeDraw(state.campaign) ??
        refuseUnregistered(state, input.userId) ??
        codeFor(state, input, itemsOn(state, input.lines));
      if (!("found" in code)) return code;
      const decision = placeOrder.decide(
        state,
        code.found ? { ...input, discount: discountOf(code.found) } : input,
      );
      return ("result" in decision && refuseOwed(state, decision.result)) || decision;
    },
  };
}

const notDrawn = refuse("not_open", "Nothing is on sale until the ballot has been drawn.");

export function refuseBeforeDraw(campaign: Campaign): Refusal | undefined {
  return isBeforeDraw(campaign) ? notDrawn : undefined;
}

/** Those who wait come first. They are served in this same commit. */
export function refuseOwed(state: SellingState, { lines }: Order): NotTaken | undefined {
  const owed = lines.find(({ item }) => isOwed(state, state.items.get(item)));
  return owed && { changes: [dueNow(state)], refusal: refuseItem("all_held", owed.item) };
}

/** An order that has ended has no claim to stock, so paying for it late is no way past the list. */
function refuseKept(state: SellingState, { lines }: Order): Refusal | undefined {
  const kept = lines.find(({ item }) => isKeptForList(state, state.items.get(item)));
  return kept && refuseItem("all_held", kept.item);
}

/** What the order would cost. It looks at neither the hours nor the stock, and needs no address yet. */
export function quotingWith<Input extends PlaceOrder, Types extends SellingTypes>({
  itemsOn,
  readLines,
}: Seller<Input, Types>): Rule<QuoteRequest, PricedLines, Types> {
  return {
    need(state, request): void {
      for (const { item } of itemsOn(state, request.lines)) state.items.want(item);
      needCode(state, request);
    },
    decide(state, request) {
      const { address } = request;
      const lines =
        (address ? refuseDestination(state.campaign.shipping, address) : undefined) ??
        readLines(state, request.lines);
      if (isRefusal(lines)) return lines;
      const code = codeFor(state, request, lines);
      if (!("found" in code)) return code;
      const discount = code.found && discountOf(code.found);
      const priced = priceLines(state, { address, discount }, { lines: mergeByPrice(lines) });
      return isRefusal(priced) ? priced : { changes: [], result: priced };
    },
  };
}

/** An order uses its code from when it takes stock, until it ends unpaid. */
export function sellingGoods<Types extends SellingTypes>(goods: Goods<Types>): Goods<Types> {
  return {
    ...goods,
    need(state, order): void {
      goods.need?.(state, order);
      if (order.promoCode !== undefined) state.tables.promoCodes.want(order.promoCode);
    },
    follow(state, before, portion, from, to) {
      const moved = goods.follow(state, before, portion, from, to);
      const step = from === "available" ? 1 : from === "held" && to === "available" ? -1 : 0;
      if (step === 0 || before.promoCode === undefined) return moved;
      return { ...moved, changes: [...moved.changes, ...countUse(state, before.promoCode, step)] };
    },
    refuseRevival: (state, order) =>
      goods.refuseRevival(state, order) ??
      refuseKept(state, order) ??
      (order.promoCode === undefined
        ? undefined
        : refuseUsedUp(state.tables.promoCodes.get(order.promoCode))),
  };
}
