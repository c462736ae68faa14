import type { Order } from "../../core/order.ts";
import type { PricedLines } from "../../core/pricing/price-lines.ts";
import type { CrowdRule, Rule, RuleLike } from "../../core/rule.ts";
import { basicRules } from "../../core/rules/basic-rules.ts";
import { keepingFit } from "../../core/rules/checked-set-up.ts";
import { copyReleases } from "../../core/rules/copy-releases.ts";
import { type PlaceOrder, refuseUnknownItem } from "../../core/rules/new-order.ts";
import { placeOrder, refuseBuyer, takeUnits } from "../../core/rules/place-order.ts";
import { refuseNamedUnits } from "../../core/stock.ts";
import { committingToBallot, keepingBallot } from "./lists/ballot.ts";
import { drawBallot, recordBeacon } from "./lists/draw-ballot.ts";
import { type Entering, enteringWith } from "./lists/enter.ts";
import type { EntryHead } from "./lists/entry.ts";
import { excludeEntries, withdrawEntry } from "./lists/leave-list.ts";
import { offeringWith } from "./lists/make-offers.ts";
import {
  addPromoCodes,
  addToLot,
  beginLot,
  editPromoCode,
  endLot,
  finishLot,
} from "./manage-codes.ts";
import { removeReminder, sendReminders, setReminder } from "./reminders.ts";
import { orderingWith, type QuoteRequest, quotingWith } from "./sell.ts";
import { sellingFaultsOf } from "./set-up-faults.ts";
import type { Seller, SellingTypes } from "./types.ts";
import { checkCode } from "./use-code.ts";
import { dueWorkOf, thenWaking, wakeCampaign } from "./wake.ts";

const alikeCommands = {
  wakeCampaign,
  copyReleases,
  withdrawEntry,
  excludeEntries,
  recordBeacon,
  setReminder,
  removeReminder,
  checkCode,
  addPromoCodes,
  editPromoCode,
  beginLot,
  addToLot,
  finishLot,
  endLot,
};

type SetUpName = "editCampaign" | "setStatus" | "addItems" | "editItem" | "removeItem";

export type SellingCommands<
  Input extends PlaceOrder,
  Types extends SellingTypes,
> = typeof alikeCommands & {
  readonly [Name in SetUpName]: RuleLike<(typeof basicRules)[Name], Types>;
} & {
  readonly placeOrder: CrowdRule<Input, Order, Types>;
  readonly quote: Rule<QuoteRequest, PricedLines, Types>;
  readonly enter: CrowdRule<Entering<Input>, EntryHead, Types>;
  readonly doDueWork: Rule<object, null, Types>;
};

/** `own` has the kind's versions of the rules that change a set-up. */
export function sellingCommandsOf<Input extends PlaceOrder, Types extends SellingTypes>(
  seller: Seller<Input, Types>,
  own: Pick<SellingCommands<Input, Types>, SetUpName>,
): SellingCommands<Input, Types> {
  const findSellingFaults = sellingFaultsOf(seller);
  return {
    ...alikeCommands,
    doDueWork: dueWorkOf([offeringWith(seller), drawBallot, sendReminders]),
    enter: enteringWith(seller),
    placeOrder: orderingWith(seller),
    quote: quotingWith(seller),
    setStatus: thenWaking(committingToBallot(own.setStatus)),
    editCampaign: thenWaking(keepingFit(keepingBallot(own.editCampaign), findSellingFaults)),
    addItems: keepingFit(own.addItems, findSellingFaults),
    editItem: keepingFit(own.editItem, findSellingFaults),
    removeItem: keepingFit(own.removeItem, findSellingFaults),
  };
}

/** For units that are all alike. Routes send these, and each kind runs its own of the same name. */
export const sellingCommands = sellingCommandsOf<PlaceOrder, SellingTypes>(
  {
    placeOrder,
    refuseBuyer,
    take: takeUnits,
    itemsOn: (_state, lines) => lines,
    readLines: (state, lines) =>
      refuseNamedUnits(lines) ?? refuseUnknownItem(state, lines) ?? lines,
  },
  basicRules,
);
