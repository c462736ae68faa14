import type { Campaign, CampaignTerms } from "./campaign.ts";
import type { Goods } from "./goods.ts";
import type { Inventory } from "./inventory.ts";
import type { Item, NewItem } from "./item.ts";
import type { KindTypes } from "./kind-types.ts";
import type { Order } from "./order.ts";
import type { KindPermissions } from "./permissions.ts";
import type { Refusal } from "./refusal.ts";
import type { Rule } from "./rule.ts";
import type { basicRules } from "./rules/basic-rules.ts";
import type { Feature } from "./selling-terms.ts";

/** What a kind decides. It is pure: time, randomness and rows are all passed in. */
export interface Rulebook<Types extends KindTypes = KindTypes> extends KindPermissions {
  readonly name: string;
  /** By name. One that a kind lacks is refused as `wrong_state`. */
  readonly commands: Commands<Types> & Record<keyof typeof basicRules, unknown>;
  /** Its own refusal codes, from `defineRefusals`. */
  readonly refusals?: Readonly<Record<string, Refusal>>;
  /** The selling terms that it acts on. The others are refused by name. */
  readonly features?: readonly Feature[];
  readonly goods: Goods<Types>;
  readonly inventory: Inventory<Types>;
  /** Where a new campaign of this kind differs from the others. */
  readonly defaults?: Partial<CampaignTerms<Types>>;
  /** Whether taking part takes no stock, so that a waiting room need not ration its passes. */
  isOpenToAll?(campaign: Campaign<Types>): boolean;
  /** Whether `eligibility` also decides who may see it, and not only who may take part. */
  readonly isHiddenFromIneligible?: boolean;
  /** Whether an item's `price` is what it costs the operator, which shoppers are not shown. */
  readonly hasPrivatePrices?: boolean;
  /** The prices that a unit can be sold at, where they are not the item's `price`. */
  pricesOf?(campaign: Campaign<Types>, item: Item<Types>): number[];
  /** The items that a copy of the campaign starts with, if not each at its whole stock. */
  copyItems?(items: readonly Item<Types>[]): NewItem<Types>[];
  /** For a kind that keeps the name outside `buyerName`. It is also called with other kinds' orders. */
  ownerNameOf?(order: Order<Types>): string | undefined;
}

type Commands<Types extends KindTypes = KindTypes> = Readonly<
  Record<string, Rule<never, unknown, Types>>
>;

/** All that a batch needs of a kind. */
export interface KindRules<Types extends KindTypes = KindTypes> extends Rulebook<Types> {
  readonly tables: Readonly<Record<string, { create(): object }>>;
}
