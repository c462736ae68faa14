import { isDeepStrictEqual } from "node:util";
import { type Campaign, defaultTerms } from "../core/campaign.ts";
import { defaultRoomTerms, type FairnessTerms } from "../core/fairness.ts";
import { kindOf } from "../core/kinds.ts";
import type { FieldError } from "../core/refusal.ts";
import { bargainTermsOf } from "../kinds/bargain/rules/terms.ts";
import { isBidding, rulesOf } from "../kinds/tasks/rules/task.ts";

/** A setting that a campaign can have, and yet not act on. */
export interface Condition {
  readonly field: string;
  readonly message: string;
  /** Whether the campaign, with the request applied, does what this value says. */
  isHonoured(campaign: Campaign, value: unknown): boolean;
}

const rationsPasses = (campaign: Campaign): boolean => !kindOf(campaign).isOpenToAll?.(campaign);
const takesNoStock = "has no effect where taking part takes no stock";

const sharedConditions: readonly Condition[] = [
  {
    field: "waitingRoom.passesPerUnit",
    message: takesNoStock,
    isHonoured: (campaign, passes) =>
      rationsPasses(campaign) || passes === defaultRoomTerms.passesPerUnit,
  },
  {
    field: "waitingRoom.headStartSeconds",
    message: takesNoStock,
    isHonoured: (campaign, seconds) =>
      rationsPasses(campaign) || seconds === 0 || seconds === defaultRoomTerms.headStartSeconds,
  },
  {
    field: "rules.shopperRefundsUntil",
    message: "needs rules.shopperRefunds",
    isHonoured: ({ rules }) => rules.shopperRefunds === true,
  },
  {
    field: "eligibility.until",
    message: "needs tags or minLevel, to say who may take part before then",
    isHonoured: ({ eligibility }) => (eligibility?.tags ?? eligibility?.minLevel) !== undefined,
  },
];

export const boardConditions: readonly Condition[] = [
  {
    field: "rules.headStart",
    message: "is only for the mode priority",
    isHonoured: (board) =>
      rulesOf(board).mode === "priority" || rulesOf(board).headStart?.length === 0,
  },
  { field: "rules.biddingSeconds", message: "is only for the mode bidding", isHonoured: isBidding },
  { field: "rules.bidsPerDay", message: "is only for the mode bidding", isHonoured: isBidding },
];

export const bargainConditions: readonly Condition[] = [
  {
    field: "holdSeconds",
    message: "is only for rules.buyEarly: the hold at the floor price is rules.paymentSeconds",
    isHonoured(offer, seconds) {
      const { buyEarly, paymentSeconds } = bargainTermsOf(offer);
      return buyEarly || seconds === paymentSeconds || seconds === defaultTerms.holdSeconds;
    },
  },
];

export const drawConditions: readonly Condition[] = [
  {
    field: "perUserLimit",
    message: "is not a field of a draw: use rules.maxWinsPerUser",
    isHonoured: () => false,
  },
];

function valueAt(source: object | undefined, field: string): unknown {
  return field.split(".").reduce<unknown>((inner, name) => Object(inner)[name], source);
}

/** Null asks for nothing, and a stored value may be sent back, as by a client that edits what it read. */
export function unmetConditions(
  conditions: readonly Condition[],
  body: object,
  edited: Campaign,
  stored: Campaign | undefined,
): FieldError[] {
  return [...sharedConditions, ...conditions].flatMap(({ field, message, isHonoured }) => {
    const value = valueAt(body, field) ?? null;
    const isNew = value !== null && !isDeepStrictEqual(value, valueAt(stored, field));
    return isNew && !isHonoured(edited, value) ? [{ field, message }] : [];
  });
}

/** Challenges and rate rules for what nobody can do in the campaign. Stored ones may be sent back. */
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
