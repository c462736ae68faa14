import { isDeepStrictEqual } from "node:util";
import type { Campaign } from "../core/campaign.ts";
import { defaultRoomTerms, type FairnessTerms } from "../core/fairness.ts";
import type { Rulebook } from "../core/kind.ts";
import type { KindTypes } from "../core/kind-types.ts";
import type { FieldError } from "../core/refusal.ts";
import { saleTermsOf } from "../core/sale-terms.ts";
import type { KindApi } from "./kind-api.ts";

/** A setting that a campaign can have, and yet not act on. */
export interface Condition<Types extends KindTypes = KindTypes> {
  readonly field: string;
  readonly message: string;
  /** Whether the campaign, with the request applied, does what this value says. */
  isHonoured(campaign: Campaign<Types>, value: unknown, kind: Rulebook): boolean;
}

const rationsPasses = (campaign: Campaign, kind: Rulebook): boolean =>
  !kind.isOpenToAll?.(campaign);
const takesNoStock = "has no effect where taking part takes no stock";

const sharedConditions: readonly Condition[] = [
  {
    field: "waitingRoom.passesPerUnit",
    message: takesNoStock,
    isHonoured: (campaign, passes, kind) =>
      rationsPasses(campaign, kind) || passes === defaultRoomTerms.passesPerUnit,
  },
  {
    field: "waitingRoom.headStartSeconds",
    message: takesNoStock,
    isHonoured: (campaign, seconds, kind) =>
      rationsPasses(campaign, kind) ||
      seconds === 0 ||
      seconds === defaultRoomTerms.headStartSeconds,
  },
  {
    field: "rules.shopperRefundsUntil",
    message: "needs rules.shopperRefunds",
    isHonoured: (campaign) => saleTermsOf(campaign).shopperRefunds === true,
  },
  {
    field: "requiresCodeUntil",
    message: "needs requiresCode",
    isHonoured: ({ requiresCode }) => requiresCode,
  },
  {
    field: "eligibility.until",
    message: "needs tags or minLevel, to say who may take part before then",
    isHonoured: ({ eligibility }) => (eligibility?.tags ?? eligibility?.minLevel) !== undefined,
  },
];

function valueAt(source: object | undefined, field: string): unknown {
  return field.split(".").reduce<unknown>((inner, name) => Object(inner)[name], source);
}

/** Errors for settings that would have no effect. Null and unchanged values are always accepted. */
export function unmetConditions(
  kind: KindApi,
  body: object,
  edited: Campaign,
  stored: Campaign | undefined,
): FieldError[] {
  return [...sharedConditions, ...(kind.conditions ?? [])].flatMap(
    ({ field, message, isHonoured }) => {
      const value = valueAt(body, field) ?? null;
      const isNew = value !== null && !isDeepStrictEqual(value, valueAt(stored, field));
      return isNew && !isHonoured(edited, value, kind) ? [{ field, message }] : [];
    },
  );
}

/** Errors for challenges and rate rules on actions that the campaign lacks, unless already stored. */
export function foreignActions(
  own: readonly string[],
  { challenge, rateRules = [] }: Partial<Pick<FairnessTerms, "challenge" | "rateRules">>,
  stored: Campaign | undefined,
): FieldError[] {
  const [challenged, limited] = [
    [...own, "join"],
    [...own, "read"],
  ];
  const mustBe = (field: string, actions: string[]): FieldError[] => [
    { field, message: `must be one of ${actions.join(", ")} in this kind of campaign` },
  ];
  return [
    ...(challenge?.actions ?? []).flatMap((action, index) =>
      challenged.includes(action) || stored?.challenge?.actions?.includes(action)
        ? []
        : mustBe(`challenge.actions[${index}]`, challenged),
    ),
    ...rateRules.flatMap((rule, index) =>
      limited.includes(rule.action) || stored?.rateRules.some((old) => isDeepStrictEqual(old, rule))
        ? []
        : mustBe(`rateRules[${index}].action`, limited),
    ),
  ];
}
