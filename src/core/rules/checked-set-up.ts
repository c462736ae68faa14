import type { Campaign, Instant } from "../campaign.ts";
import type { Change } from "../change.ts";
import type { Item, ItemTerms, NewItem } from "../item.ts";
import type { KindTypes } from "../kind-types.ts";
import { type FieldError, refuseFields } from "../refusal.ts";
import type { Rule, State } from "../rule.ts";
import { addToStock, noStock } from "../stock.ts";
import { basicRules } from "./basic-rules.ts";

export type Offered<Types extends KindTypes = KindTypes> = ItemTerms<Types> &
  Pick<Item, "key" | "total" | "inRounds">;

/** `item` is the key of the item at fault. Without one, `field` is the campaign's. */
export interface SetUpFault extends FieldError {
  readonly item?: string;
}

export type FindFaults = (
  campaign: Campaign,
  items: readonly Offered[],
  now: Instant,
) => SetUpFault[];
type SetUpRules = Pick<typeof basicRules, "editCampaign" | "addItems" | "editItem" | "removeItem">;

export function needAllItems({ itemKeys, campaign }: State): void {
  itemKeys.want(campaign.id);
}

/** In order of display. */
export function allItems<Types extends KindTypes>({
  itemKeys,
  items,
  campaign,
}: State<Types>): Item<Types>[] {
  return itemKeys.get(campaign.id).map((key) => items.get(key));
}

/** The rules that change a set-up, for a kind whose terms and items must fit one another. */
export function checkedSetUp(findFaults: FindFaults): SetUpRules {
  const { editCampaign, addItems, editItem, removeItem } = basicRules;
  return {
    editCampaign: keepingFit(editCampaign, findFaults),
    addItems: keepingFit(addItems, findFaults),
    editItem: keepingFit(
      {
        need: editItem.need,
        decide: (state, edit) =>
          editItem.decide(state, {
            ...edit,
            details: { ...state.items.find(edit.key)?.details, ...edit.details },
          }),
      },
      findFaults,
    ),
    removeItem: keepingFit(removeItem, findFaults),
  };
}

/** Refuses what would leave the set-up with a fault. One that it had already does not stop other changes. */
export function keepingFit<Input extends object, Result, Types extends KindTypes>(
  rule: Rule<Input, Result, Types>,
  findFaults: FindFaults,
): Rule<Input, Result, Types> {
  // A new campaign is checked once it has items.
  const faultsOf: FindFaults = (campaign, items, now) =>
    items.length === 0 ? [] : findFaults(campaign, items, now);
  return {
    need(state, input): void {
      needAllItems(state);
      rule.need(state, input);
    },
    decide(state, input) {
      const decision = rule.decide(state, input);
      if (!("result" in decision)) return decision;
      const known = new Set(faultsOf(state.campaign, allItems(state), state.now).map(identityOf));
      const errors = faultsOf(...setUpAfter(state, decision.changes), state.now)
        .filter((fault) => !known.has(identityOf(fault)))
        .map(({ item, field, message }) => ({ field: pathTo(item, input) + field, message }));
      return errors.length > 0 ? refuseFields(errors) : decision;
    },
  };
}

const identityOf = ({ item, field, message }: SetUpFault): string => `${item} ${field} ${message}`;

function setUpAfter(state: State, changes: readonly Change[]): [Campaign, Offered[]] {
  let { campaign } = state;
  const items = new Map<string, Offered>(allItems(state).map((item) => [item.key, item]));
  for (const change of changes) {
    if (change.type === "campaign") campaign = { ...campaign, ...change.set };
    else if (change.type === "removeItem") items.delete(change.key);
    else if (change.type === "addItem" || change.type === "editItem") {
      const { key, terms } = change;
      items.set(key, { total: 0, ...items.get(key), ...terms, key } as Offered);
    } else if (change.type === "stock") {
      const item = items.get(change.movement.item) as Offered;
      items.set(item.key, {
        ...item,
        total: item.total + addToStock(noStock, change.movement.change).total,
      });
    }
  }
  return [campaign, [...items.values()]];
}

/** Where the request has the item, or else its key. */
function pathTo(
  item: string | undefined,
  input: { key?: string; items?: readonly NewItem[] },
): string {
  if (item === undefined || item === input.key) return "";
  const index = input.items?.findIndex(({ key }) => key === item) ?? -1;
  return `items[${index < 0 ? JSON.stringify(item) : index}].`;
}
