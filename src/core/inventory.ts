import type { Campaign } from "./campaign.ts";
import type { Item } from "./item.ts";
import type { KindTypes } from "./kind-types.ts";
import type { StockCounts } from "./stock.ts";

/** How a kind's items are counted. They may be a short list, or too many ever to read together. */
export interface Inventory<Types extends KindTypes = KindTypes> {
  /** The fewest that a new campaign may have. */
  readonly fewestItems: number;
  /** Whether the gate, live updates and `item.sold_out` follow the counts of this item. */
  isTracked(item: Item<Types>): boolean;
  /** All of those items. `readAll` reads every item that the campaign has. */
  readTracked(readAll: () => Promise<Item[]>): Promise<readonly Item[]>;
  /** The campaign's details once an item has been added, changed or removed. */
  follow(
    details: Types["details"],
    before: Item<Types> | undefined,
    after: Item<Types> | undefined,
  ): Types["details"];
  /** The campaign's stock, if its details keep that. Otherwise its items are added up. */
  keptStock(campaign: Campaign<Types>): StockCounts | undefined;
  /** Whether waiting for more is of no use. */
  isSoldOut(stock: StockCounts): boolean;
  /** The units in live orders at which a person can have no more, whatever they wait for. */
  finalLimit(campaign: Campaign<Types>): number | null;
}

/** A list that the operator makes beforehand, and that can sell out. */
export const listedItems: Inventory = {
  fewestItems: 1,
  isTracked: () => true,
  readTracked: (readAll) => readAll(),
  follow: (details) => details,
  keptStock: () => undefined,
  isSoldOut: ({ available, held }) => available + held === 0,
  finalLimit: ({ perUserLimit }) => perUserLimit,
};
