import { defaultBoardRules } from "../../../../src/kinds/tasks/rules/defaults.ts";
import { type FullCampaign, maxStock } from "../../campaigns/campaign.ts";
import type { FieldReader } from "../../forms/field-reader.ts";

type Rules = FullCampaign["rules"];

/** A board's own rules as they are typed. */
export interface BoardForm {
  mode: NonNullable<Rules["mode"]>;
  headStart: { minLevel: string; seconds: string }[];
  biddingSeconds: string;
  bidsPerDay: string;
  staleSeconds: string;
  regrab: boolean;
  hasCoolDown: boolean;
  coolDown: { drops: string; withinSeconds: string; seconds: string };
}

const maxSeconds = 365 * 86_400;
const maxLevel = 1_000_000;

export function boardFormOf(rules: Rules): BoardForm {
  const { mode = "first_come", biddingSeconds = 300, regrab = false } = rules;
  const { coolDown, staleSeconds, bidsPerDay } = { ...defaultBoardRules, ...rules };
  const { drops, withinSeconds, seconds } = coolDown ?? defaultBoardRules.coolDown;
  const steps = rules.headStart?.length ? rules.headStart : [{ minLevel: 1, seconds: 30 }];
  return {
    mode,
    headStart: steps.map((step) => ({ minLevel: `${step.minLevel}`, seconds: `${step.seconds}` })),
    biddingSeconds: String(biddingSeconds),
    bidsPerDay: String(bidsPerDay ?? ""),
    staleSeconds: String(staleSeconds ?? ""),
    regrab,
    hasCoolDown: Boolean(coolDown),
    coolDown: {
      drops: String(drops),
      withinSeconds: String(withinSeconds),
      seconds: String(seconds),
    },
  };
}

/** What the form hides for this mode is left out. */
export function readBoardRules(fields: FieldReader, form: BoardForm): Rules {
  const { mode, regrab, coolDown } = form;
  const readSeconds = (field: string, typed: string): number =>
    fields.whole(`rules.${field}`, typed, 1, maxSeconds);
  return {
    mode,
    regrab,
    ...(mode === "priority" && {
      headStart: form.headStart.map((step, index) => ({
        minLevel: fields.signed(`rules.headStart[${index}].minLevel`, step.minLevel, maxLevel),
        seconds: readSeconds(`headStart[${index}].seconds`, step.seconds),
      })),
    }),
    ...(mode === "bidding" && {
      biddingSeconds: readSeconds("biddingSeconds", form.biddingSeconds),
      bidsPerDay: fields.wholeOrNull("rules.bidsPerDay", form.bidsPerDay, 1, maxStock),
    }),
    staleSeconds: fields.wholeOrNull("rules.staleSeconds", form.staleSeconds, 1, maxSeconds),
    coolDown: form.hasCoolDown
      ? {
          drops: fields.whole("rules.coolDown.drops", coolDown.drops, 1, 100),
          withinSeconds: readSeconds("coolDown.withinSeconds", coolDown.withinSeconds),
          seconds: readSeconds("coolDown.seconds", coolDown.seconds),
        }
      : null,
  };
}
