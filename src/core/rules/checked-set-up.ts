import type { Campaign } from "../campaign.ts";
import type { Item, ItemTerms } from "../item.ts";
import type { KindTypes } from "../kind-types.ts";
import { type FieldError, isRefusal, refuseFields } from "../refusal.ts";
import type { State } from "../rule.ts";
import { basicRules } from "./basic-rules.ts";
import { withEdit } from "./campaign-rules.ts";

export type Offered<Types extends KindTypes = KindTypes> = ItemTerms<Types> & Pick<Item, "key">;

/** `item` is the key of the item at fault. Without one, `field` is the campaign's. */
export interface SetUpFault extends FieldError {
  readonly item?: string;
}

type FindFaults = (rules: Campaign["rules"], items: readonly Offered[]) => SetUpFault[];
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

/** The rules that change a set-up, for a kind whose rules and items must fit one another. */
export function checkedSetUp(findFaults: FindFaults): SetUpRules {
  function faultsOf(
    rules: Campaign["rules"],
    items: readonly Offered[],
    nameOf: (item: string) => string | undefined = () => undefined,
  ): ReturnType<typeof refuseFields> | undefined {
    // A new campaign is checked before it has items, and again as they come.
    const faults = items.length === 0 ? [] : findFaults(rules, items);
    const errors = faults.map(({ item, field, message }) => {
      const prefix = item === undefined ? "" : (nameOf(item) ?? `items[${JSON.stringify(item)}].`);
      return { field: prefix + field, message };
    });
    return errors.length > 0 ? refuseFields(errors) : undefined;
  }

  function needingAll<Input>(need: (state: State, input: Input) => void): typeof need {
    return (state, input) => {
      needAllItems(state);
      need(state, input);
    };
  }

  const { editCampaign, addItems, editItem, removeItem } = basicRules;
  return {
    editCampaign: {
      need: needingAll(editCampaign.need),
      decide: (state, edit) =>
        faultsOf(withEdit(state.campaign, edit).rules, allItems(state)) ??
        editCampaign.decide(state, edit),
    },
    addItems: {
      need: needingAll(addItems.need),
      decide(state, input) {
        const decision = addItems.decide(state, input);
        if (isRefusal(decision)) return decision;
        const names = new Map(input.items.map(({ key }, index) => [key, `items[${index}].`]));
        const items = [...allItems(state), ...input.items];
        return faultsOf(state.campaign.rules, items, (key) => names.get(key)) ?? decision;
      },
    },
    editItem: {
      need: needingAll(editItem.need),
      decide(state, given) {
        const details = { ...state.items.find(given.key)?.details, ...given.details };
        const decision = editItem.decide(state, { ...given, details });
        if (!("result" in decision)) return decision;
        const items = allItems(state).map((item) =>
          item.key === given.key ? decision.result : item,
        );
        const nameOf = (key: string): string | undefined => (key === given.key ? "" : undefined);
        return faultsOf(state.campaign.rules, items, nameOf) ?? decision;
      },
    },
    removeItem: {
      need: needingAll(removeItem.need),
      decide(state, input) {
        const decision = removeItem.decide(state, input);
        const rest = allItems(state).filter(({ key }) => key !== input.key);
        return isRefusal(decision) ? decision : (faultsOf(state.campaign.rules, rest) ?? decision);
      },
    },
  };
}
