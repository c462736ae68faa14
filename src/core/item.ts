import type { Details, Instant } from "./campaign.ts";
import type { Counters } from "./stock.ts";

export const maxItemsPerCampaign = 1000;
export const maxStock = 1_000_000_000;
export const maxPrice = 1_000_000_000_000;

/** What an operator sets, stock aside. */
export interface ItemTerms {
  readonly name: string;
  readonly description: string;
  readonly picture: string | null;
  readonly price: number;
  readonly listPrice: number | null;
  readonly perUserLimit: number | null;
  readonly details: Details;
  /** When its kind next wants to look at it. */
  readonly dueAt: Instant | null;
}

export interface Item extends ItemTerms, Counters {
  readonly key: string;
  /** The campaign's version when the item was added, which is also the order of display. */
  readonly position: number;
}

export interface NewItem extends ItemTerms {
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

/** The same item with its whole stock, for another campaign. Seats come with the layout. */
export function copyOfItem(item: Item): NewItem {
  const { key, name, description, picture, price, listPrice, perUserLimit, details, total } = item;
  const stock = details.seated ? 0 : total;
  return {
    key,
    name,
    description,
    picture,
    price,
    listPrice,
    perUserLimit,
    details,
    dueAt: null,
    stock,
  };
}
