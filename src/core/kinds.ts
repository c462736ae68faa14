import { bargainOffer } from "../kinds/bargain/rules/commands.ts";
import { prizeDraw } from "../kinds/draw/rules/commands.ts";
import { sale } from "../kinds/sale/index.ts";
import { tasks } from "../kinds/tasks/rules/commands.ts";
import { ticketing } from "../kinds/ticketing/rules/commands.ts";
import type { Campaign, CampaignTerms, Details } from "./campaign.ts";
import type { Goods } from "./goods.ts";
import type { Item, NewItem } from "./item.ts";
import type { KeyedRequest } from "./order.ts";
import type { CrowdRule, Rule } from "./rule.ts";

interface Kind {
  /** One for each command that it accepts. */
  readonly rules: object;
  readonly goods: Goods;
  /** Where a new campaign of this kind differs from the others. */
  readonly defaults?: Partial<CampaignTerms>;
  /** Whether taking part takes no stock, so that a waiting room need not ration its passes. */
  isOpenToAll?(campaign: Campaign): boolean;
  /** Whether `eligibility` also decides who may see it, and not only who may take part. */
  readonly isHiddenFromIneligible?: boolean;
  /** Whether an item's `price` is what it costs the operator, which shoppers are not shown. */
  readonly hasPrivatePrices?: boolean;
  /** What one unit is paid for with, where that is not the item's price. */
  pricesOf?(campaign: Campaign, item: Item): number[];
  /** For a kind whose items have state that a copy of the campaign must not inherit. */
  copyItem?(item: Item): NewItem;
  /** For a kind with too many items ever to read them all: keeps their totals in the campaign's details. */
  summarise?(details: Details, before: Item | undefined, after: Item | undefined): Details;
}

const kinds = { sale, ticketing, tasks, bargain: bargainOffer, draw: prizeDraw } satisfies Record<
  string,
  Kind
>;

export type KindName = keyof typeof kinds;
export const kindNames = Object.keys(kinds) as [KindName];

type Rulebook = (typeof kinds)[KindName]["rules"];
type CommandsOf<Book> = Book extends unknown ? keyof Book : never;

export type CommandType = CommandsOf<Rulebook>;
type RuleOf<Type extends CommandType> = Extract<Rulebook, Record<Type, unknown>>[Type];

type InputOfRule<Each> = Each extends Rule<infer Input, unknown> ? Input : never;
export type InputOf<Type extends CommandType> = InputOfRule<RuleOf<Type>>;
export type ResultOf<Type extends CommandType> =
  RuleOf<Type> extends Rule<never, infer Result> ? Result : never;

export type CrowdCommandType = {
  [Type in CommandType]: RuleOf<Type> extends { readonly recall: unknown } ? Type : never;
}[CommandType];

export type AnyRule = Rule<unknown, unknown> & Partial<CrowdRule<KeyedRequest, unknown>>;

export function findRule(kind: string, type: CommandType): AnyRule | undefined {
  const rules: Partial<Record<CommandType, unknown>> = kinds[kind as KindName].rules;
  return rules[type] as AnyRule | undefined;
}

export function kindOf({ kind }: Pick<Campaign, "kind">): Kind {
  return kinds[kind as KindName];
}

export function hasManyItems(campaign: Pick<Campaign, "kind">): boolean {
  return kindOf(campaign).summarise !== undefined;
}
