import type { Goods } from "./goods.ts";
import type { KeyedRequest } from "./order.ts";
import type { CrowdRule, Rule } from "./rule.ts";
import { sale } from "./sale/sale.ts";
import { ticketing } from "./ticketing/ticketing.ts";

/** A kind of campaign is a rule for each command that it accepts, and what its orders have. */
const kinds = { sale, ticketing };

export type KindName = keyof typeof kinds;
export const kindNames = Object.keys(kinds) as [KindName];

type Rulebook = (typeof kinds)[KindName]["rules"];
type CommandsOf<Book> = Book extends unknown ? keyof Book : never;

export type CommandType = CommandsOf<Rulebook>;
type RuleOf<Type extends CommandType> = Extract<Rulebook, Record<Type, unknown>>[Type];

export type InputOf<Type extends CommandType> =
  RuleOf<Type> extends Rule<infer Input, unknown> ? Input : never;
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

export function goodsOf(kind: string): Goods {
  return kinds[kind as KindName].goods;
}
