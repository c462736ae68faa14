import type { Counters } from "./stock.ts";

export const maxItemsPerCampaign = 1000;

/** What an operator sets, stock aside. */
export interface ItemTerms {
  readonly name: string;
  readonly description: string;
  readonly price: number;
  readonly listPrice: number | null;
  readonly perUserLimit: number | null;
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
  listPrice: null,
  perUserLimit: null,
} as const satisfies Partial<ItemTerms>;
