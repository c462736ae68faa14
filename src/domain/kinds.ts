import type { KeyedRequest } from "./order.ts";
import type { CrowdRule, Rule } from "./rule.ts";
import { sale } from "./sale/sale.ts";

/** A kind of campaign is a rule for each command that it accepts. */
const kinds = { sale };

export type KindName = keyof typeof kinds;
export const kindNames = Object.keys(kinds) as [KindName];

type Rulebook = (typeof kinds)[KindName];
type CommandsOf<Book> = Book extends unknown ? keyof Book : never;

export type CommandType = CommandsOf<Rulebook>;
type RuleOf<Type extends CommandType> = Extract<Rulebook, Record<Type, unknown>>[Type];

export type InputOf<Type extends CommandType> = Parameters<RuleOf<Type>["decide"]>[1];
export type ResultOf<Type extends CommandType> =
  RuleOf<Type> extends Rule<never, infer Result> ? Result : never;

export type CrowdCommandType = {
  [Type in CommandType]: RuleOf<Type> extends { readonly recall: unknown } ? Type : never;
}[CommandType];

export type AnyRule = Rule<unknown, unknown> & Partial<CrowdRule<KeyedRequest, unknown>>;

export function findRule(kind: string, type: CommandType): AnyRule | undefined {
  const rulebooks: Record<string, Partial<Record<CommandType, unknown>>> = kinds;
  return rulebooks[kind]?.[type] as AnyRule | undefined;
}
