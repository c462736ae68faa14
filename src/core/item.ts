import type { Instant } from "./campaign.ts";
import { definedFields } from "./defined-fields.ts";
import type { KindTypes } from "./kind-types.ts";
import { type ItemSellingTerms, itemSellingFields } from "./selling-terms.ts";
import type { StockCounts } from "./stock.ts";

export const maxItemsPerCampaign = 1000;
export const maxStock = 1_000_000_000;
export const maxPrice = 1_000_000_000_000;

/** What an operator sets, stock aside. */
export interface ItemTerms<Types extends KindTypes = KindTypes> extends ItemSellingTerms {
  readonly name: string;
  readonly description: string;
  readonly picture: string | null;
  readonly price: number;
  readonly listPrice: number | null;
  readonly perUserLimit: number | null;
  readonly details: Readonly<Types["item"]>;
  /** When its kind next wants to look at it. */
  readonly dueAt: Instant | null;
}

/** Who waits for an item. */
export interface ItemDemand {
  /** How many entries wait, by the shape of what they ask for. Unset if there are none. */
  readonly waiting?: Readonly<Record<string, number>> | undefined;
  /** The available units that have been found to fit none of them. */
  readonly unfit?: number | undefined;
}

export interface Item<Types extends KindTypes = KindTypes>
  extends ItemTerms<Types>,
    StockCounts,
    ItemDemand {
  readonly key: string;
  /** The campaign's version when the item was added, which is also the order of display. */
  readonly position: number;
  /** How many of the units that are held or sold were taken in rounds. */
  readonly inRounds?: number | undefined;
}

export interface NewItem<Types extends KindTypes = KindTypes> extends ItemTerms<Types> {
  readonly key: string;
  readonly stock: number;
}

export const defaultItemTerms = {
  description: "",
  picture: null,
  listPrice: null,
  perUserLimit: null,
  details: {},
  dueAt: null,
} as const satisfies Partial<ItemTerms>;

/** The same item with its whole stock, for another campaign. */
export function copyOfItem<Types extends KindTypes>(item: Item<Types>): NewItem<Types> {
  const { key, name, description, picture, price, listPrice, perUserLimit, details } = item;
  const terms = { name, description, picture, price, listPrice, perUserLimit, details };
  return {
    ...terms,
    ...definedFields(item, itemSellingFields),
    key,
    dueAt: null,
    stock: item.total,
  };
}
