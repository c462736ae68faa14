import type { Change } from "../../../core/change.ts";
import type { Item } from "../../../core/item.ts";
import { type Refusal, refuse, refuseField } from "../../../core/refusal.ts";
import type { Rule, RuleLike } from "../../../core/rule.ts";
import {
  allItems,
  checkedSetUp,
  needAllItems,
  type SetUpFault,
} from "../../../core/rules/checked-set-up.ts";
import { changeTotal } from "../../../core/rules/item-rules.ts";
import type { DrawTypes } from "../types.ts";
import { isTooOldToAdd } from "./lot-id.ts";
import { type DailyRelease, type Lot, maxPrizes, prizeOf, savePrize } from "./prize.ts";
import { million } from "./proof.ts";
import { drawTermsOf } from "./terms.ts";

const maxLots = 1000;

export const setUpRules = checkedSetUp(({ rules }, items): SetUpFault[] => {
  const { consolation } = drawTermsOf({ rules });
  if (consolation !== null && !items.some(({ key }) => key === consolation))
    return [{ field: "rules.consolation", message: "must be the key of one of the prizes" }];
  let sum = 0;
  for (const [index, item] of items.entries()) {
    if (index === maxPrizes)
      return [
        {
          item: item.key,
          field: "key",
          message: `is one more than the ${maxPrizes} prizes allowed`,
        },
      ];
    sum += prizeOf(item).oddsPpm;
    if (sum > million)
      return [
        { item: item.key, field: "oddsPpm", message: "takes the odds over 1,000,000 in all" },
      ];
  }
  return [];
});

export function refuseFrozen(what: string): Refusal {
  return refuse("wrong_state", `${what} cannot be changed once the draw is published.`);
}

const stockOfCodes = "of a prize that is a code is its number of codes: import those";

export const addItems: RuleLike<typeof setUpRules.addItems, DrawTypes> = {
  need: setUpRules.addItems.need,
  decide(state, input) {
    if (state.campaign.status !== "draft") return refuseFrozen("The list of prizes");
    const index = input.items.findIndex(
      (item) => prizeOf(item).delivery === "code" && item.stock > 0,
    );
    return index < 0
      ? setUpRules.addItems.decide(state, input)
      : refuseField(`items[${index}].stock`, stockOfCodes);
  },
};

export const editItem: RuleLike<typeof setUpRules.editItem, DrawTypes> = {
  need: setUpRules.editItem.need,
  decide(state, edit) {
    const decision = setUpRules.editItem.decide(state, edit);
    if (!("result" in decision)) return decision;
    const [before, after] = [state.items.get(edit.key), decision.result];
    return (
      refuseStockWithoutCodes(after) ??
      (state.campaign.status === "draft" ? undefined : refuseWorseOffer(before, after)) ??
      decision
    );
  },
};

function refuseStockWithoutCodes(item: Item): Refusal | undefined {
  const { delivery, lots, codesIssued } = prizeOf(item);
  if (delivery !== "code")
    return lots.length > 0 ? refuseField("delivery", "must stay code: it has codes") : undefined;
  const codes = lots.reduce((sum, { count }) => sum + count, 0);
  return item.available === codes - codesIssued ? undefined : refuseField("stock", stockOfCodes);
}

/** People have spent chances on what was published, so it can only get better for them. */
function refuseWorseOffer(before: Item, after: Item): Refusal | undefined {
  const [was, is] = [prizeOf(before), prizeOf(after)];
  if (was.oddsPpm !== is.oddsPpm) return refuseFrozen("The odds");
  if (before.name !== after.name || before.price !== after.price)
    return refuseFrozen("A prize's name and value");
  if (was.delivery !== is.delivery) return refuseFrozen("A prize's delivery");
  if (after.total < before.total)
    return refuse("stock_in_use", "A published prize's stock can be raised, but not lowered.");
  return releasesLess(was.daily, is.daily)
    ? refuse("wrong_state", "A published prize's daily release can be raised, but not lowered.")
    : undefined;
}

function releasesLess(was: DailyRelease | null, is: DailyRelease | null): boolean {
  return (
    is !== null && (was === null || is.perDay < was.perDay || (was.carryOver && !is.carryOver))
  );
}

export interface NewCodes {
  readonly lots: readonly (Lot & { readonly item: string })[];
  /** How many lots the draw had when these codes were checked against them. */
  readonly lotsChecked: number;
}

/** Activates codes that an import has already stored, but that no prize names yet. */
export const addCodes: Rule<NewCodes, null, DrawTypes> = {
  need: needAllItems,
  decide(state, { lots, lotsChecked }) {
    const present = allItems(state).flatMap((item) => prizeOf(item).lots).length;
    if (present !== lotsChecked)
      return refuse("busy", "Other codes were imported meanwhile. Send the file again.");
    if (lots.some(({ id }) => isTooOldToAdd(id, state.now)))
      return refuse("busy", "Saving the codes took too long. Send the file again.");
    if (present + lots.length > maxLots)
      return refuse("limit_reached", `A draw takes ${maxLots} imports of codes.`);
    const changes: Change[] = [];
    for (const { item: key, ...lot } of lots) {
      const item = state.items.find(key);
      if (!item || !takesCodes(item))
        return refuse("wrong_state", `${JSON.stringify(key)} takes no codes.`);
      const change = { delivery: "code", lots: [...prizeOf(item).lots, lot] } as const;
      changes.push(savePrize(item, change), ...changeTotal(key, lot.count, "restock"));
    }
    return { changes, result: null };
  },
};

/** A prize with no stock and no stated delivery becomes a code when codes come. */
export function takesCodes({ details, total }: Item<DrawTypes>): boolean {
  return details.delivery === "code" || (details.delivery === undefined && total === 0);
}
