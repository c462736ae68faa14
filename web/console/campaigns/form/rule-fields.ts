import type { FieldReader } from "../../forms/field-reader.ts";
import { readTime } from "../../forms/read-time.ts";
import { toWallTime } from "../../forms/wall-time.ts";
import type { MessageKey, WordIn } from "../../messages/translate.ts";
import type { FullCampaign } from "../campaign.ts";

type Rules = FullCampaign["rules"];

export interface RuleField {
  readonly name: keyof Rules & WordIn<"rule">;
  readonly type: "text" | "time" | "switch";
  readonly hint?: MessageKey;
  /** The switch without which it is hidden, and null. */
  readonly needs?: RuleField["name"];
}

/** As typed. One that has not been touched is missing. */
export type TypedRules = Partial<Record<RuleField["name"], string | boolean>>;

export function typedRulesOf(own: readonly RuleField[], campaign: FullCampaign): TypedRules {
  return Object.fromEntries(
    own.map(({ name, type }) => {
      const value = campaign.rules[name] ?? (type === "switch" ? false : "");
      return [name, type === "time" && value ? toWallTime(`${value}`, campaign.timeZone) : value];
    }),
  );
}

export function readRules(
  fields: FieldReader,
  own: readonly RuleField[],
  typed: TypedRules,
  timeZone: string,
): Rules {
  return Object.fromEntries(
    own.map(({ name, type, needs }) => {
      if (needs && !typed[needs]) return [name, null];
      if (type === "switch") return [name, typed[name] === true];
      const text = String(typed[name] ?? "").trim();
      return [name, type === "time" ? readTime(fields, `rules.${name}`, text, timeZone) : text];
    }),
  );
}
