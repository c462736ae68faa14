import { watchEffect } from "vue";
import { createI18n } from "vue-i18n";
import { language } from "../../shared/language.ts";
import * as bargains from "../kinds/bargain/messages.ts";
import * as draws from "../kinds/draw/messages.ts";
import * as boards from "../kinds/tasks/messages.ts";
import * as door from "../kinds/ticketing/door/messages.ts";
import * as seats from "../kinds/ticketing/seats/messages.ts";
import * as shows from "../kinds/ticketing/shows/messages.ts";
import * as access from "./access.ts";
import * as blocks from "./blocks.ts";
import * as campaignForm from "./campaign-form.ts";
import * as campaigns from "./campaigns.ts";
import * as checklist from "./checklist.ts";
import * as fairness from "./fairness.ts";
import * as general from "./general.ts";
import * as imports from "./imports.ts";
import * as kinds from "./kinds.ts";
import * as log from "./log.ts";
import * as orders from "./orders.ts";
import * as payments from "./payments.ts";
import * as people from "./people.ts";
import * as problems from "./problems.ts";
import * as refunds from "./refunds.ts";
import * as warnings from "./warnings.ts";
import * as webhooks from "./webhooks.ts";

const en = {
  ...general.en,
  ...problems.en,
  ...campaigns.en,
  ...campaignForm.en,
  ...orders.en,
  ...access.en,
  ...log.en,
  ...payments.en,
  ...refunds.en,
  ...warnings.en,
  ...webhooks.en,
  ...door.en,
  ...imports.en,
  ...kinds.en,
  ...seats.en,
  ...shows.en,
  ...boards.en,
  ...bargains.en,
  ...draws.en,
  ...people.en,
  ...fairness.en,
  ...blocks.en,
  ...checklist.en,
};
const zh: Messages = {
  ...general.zh,
  ...problems.zh,
  ...campaigns.zh,
  ...campaignForm.zh,
  ...orders.zh,
  ...access.zh,
  ...log.zh,
  ...payments.zh,
  ...refunds.zh,
  ...warnings.zh,
  ...webhooks.zh,
  ...door.zh,
  ...imports.zh,
  ...kinds.zh,
  ...seats.zh,
  ...shows.zh,
  ...boards.zh,
  ...bargains.zh,
  ...draws.zh,
  ...people.zh,
  ...fairness.zh,
  ...blocks.zh,
  ...checklist.zh,
};

export type Messages = typeof en;

type Paths<Tree> = {
  [Name in keyof Tree & string]: Tree[Name] extends string ? Name : `${Name}.${Paths<Tree[Name]>}`;
}[keyof Tree & string];

export type MessageKey = Paths<Messages>;

const i18n = createI18n({ legacy: false, messages: { en, "zh-CN": zh } }).global;

watchEffect(
  () => {
    i18n.locale.value = language.value;
  },
  { flush: "sync" },
);

/** vue-i18n's own `t` takes any string, so a misspelt key would pass the type check. */
export function t(key: MessageKey, values: Record<string, string | number> = {}): string {
  return i18n.t(key, values);
}

/** For a word that the API types as any string. One that we do not know is shown as it came. */
export function nameOf(
  group:
    | "blockMode"
    | "boardMovement"
    | "column"
    | "crowdAction"
    | "deed"
    | "detail"
    | "exportOf"
    | "method"
    | "movement"
    | "prizeMovement"
    | "provider"
    | "refusal"
    | "role"
    | "subject",
  word: string,
): string {
  return Object.keys(en[group]).includes(word) ? t(`${group}.${word}` as MessageKey) : word;
}
