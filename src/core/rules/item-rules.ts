import type { Change } from "../change.ts";
import { type Item, type ItemTerms, maxItemsPerCampaign, type NewItem } from "../item.ts";
import type { KindTypes } from "../kind-types.ts";
import { announceLimit } from "../limits.ts";
import { type FieldError, refuse, refuseField, refuseFields } from "../refusal.ts";
import type { Rule } from "../rule.ts";
import { maxProducts, type Product } from "../selling-terms.ts";
import { addToStock, transfer } from "../stock.ts";

const noSuchItem = refuse("not_found", "The campaign has no item with this key.");

export function changeTotal(item: string, units: number, reason: string): Change[] {
  const change = transfer(units, null, "available");
  return units === 0 ? [] : [{ type: "stock", movement: { item, orderNo: null, reason, change } }];
}

interface NewItems {
  readonly items: readonly NewItem[];
  /** Those that the campaign lacks are added with their variants. */
  readonly products?: readonly Product[];
  readonly isSkipped?: (item: NewItem) => boolean;
}

export function addItemsUpTo(maxItems: number): Rule<NewItems, null> {
  return {
    need(state, { items }): void {
      for (const { key } of items) state.items.want(key);
    },
    decide(state, { items, products: given = [], isSkipped }) {
      if (state.campaign.itemCount + items.length > maxItems) {
        return refuseField("items", `must not bring the campaign over ${maxItems} items`);
      }
      const known = state.campaign.products;
      const added = given.filter(({ key }) => !known.some((product) => product.key === key));
      const products = [...known, ...added];
      if (products.length > maxProducts)
        return refuseField("items", `must not bring the campaign over ${maxProducts} products`);
      const keys = new Set<string>();
      const changes: Change[] = added.length > 0 ? [{ type: "campaign", set: { products } }] : [];
      const errors: FieldError[] = [];
      for (const [index, item] of items.entries()) {
        if (isSkipped?.(item)) continue;
        const { key, stock, ...terms } = item;
        if (keys.has(key) || state.items.find(key)) {
          errors.push({
            field: `items[${index}].key`,
            message: "is already the key of another item",
          });
        }
        keys.add(key);
        changes.push({ type: "addItem", key, terms }, ...changeTotal(key, stock, "stock"));
      }
      return errors.length > 0 ? refuseFields(errors) : { changes, result: null };
    },
  };
}

export const addItems = addItemsUpTo(maxItemsPerCampaign);

export interface ItemEdit<Types extends KindTypes = KindTypes> extends Partial<ItemTerms<Types>> {
  readonly key: string;
  readonly stock?: number;
  readonly expectedStock?: number;
}

export const editItem: Rule<ItemEdit, Item> = {
  need(state, edit): void {
    state.items.want(edit.key);
    announceLimit(state, edit);
  },
  decide(state, { key, stock, expectedStock, ...terms }) {
    const item = state.items.find(key);
    if (!item) return noSuchItem;
    if (item.total !== (expectedStock ?? item.total)) {
      return refuse("wrong_state", `The stock has changed, and is now ${item.total}.`);
    }
    const added = (stock ?? item.total) - item.total;
    if (item.available + added < 0) {
      const inUse = item.held + item.sold;
      return refuse("stock_in_use", `Stock cannot go below the ${inUse} held or sold.`);
    }
    return {
      changes: [{ type: "editItem", key, terms }, ...changeTotal(key, added, "restock")],
      result: { ...item, ...terms, ...addToStock(item, transfer(added, null, "available")) },
    };
  },
};

export const removeItem: Rule<{ readonly key: string }, null> = {
  need(state, { key }): void {
    state.items.want(key);
  },
  decide(state, { key }) {
    const item = state.items.find(key);
    if (!item) return noSuchItem;
    if (state.campaign.status !== "draft") {
      return refuse("wrong_state", "Only a draft's items can be removed. Lower the stock instead.");
    }
    return {
      changes: [...changeTotal(key, -item.total, "restock"), { type: "removeItem", key }],
      result: null,
    };
  },
};
