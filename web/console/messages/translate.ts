import { watchEffect } from "vue";
import { createI18n } from "vue-i18n";
import { language } from "../../shared/language.ts";
import * as access from "./access.ts";
import * as blocks from "./blocks.ts";
import * as campaignForm from "./campaign-form.ts";
import * as campaigns from "./campaigns.ts";
import * as checklist from "./checklist.ts";
import * as fairness from "./fairness.ts";
import * as general from "./general.ts";
import * as holders from "./holders.ts";
import * as imports from "./imports.ts";
import * as kinds from "./kinds.ts";
import * as lists from "./lists.ts";
import * as log from "./log.ts";
import * as orders from "./orders.ts";
import * as payments from "./payments.ts";
import * as people from "./people.ts";
import * as problems from "./problems.ts";
import * as promoCodes from "./promo-codes.ts";
import * as refunds from "./refunds.ts";
import * as selling from "./selling.ts";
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
  ...imports.en,
  ...kinds.en,
  ...people.en,
  ...fairness.en,
  ...blocks.en,
  ...checklist.en,
  ...selling.en,
  ...promoCodes.en,
  ...lists.en,
  ...holders.en,
};
const zh: typeof en = {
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
  ...imports.zh,
  ...kinds.zh,
  ...people.zh,
  ...fairness.zh,
  ...blocks.zh,
  ...checklist.zh,
  ...selling.zh,
  ...promoCodes.zh,
  ...lists.zh,
  ...holders.zh,
};

/**
 * Each kind adds the type of its own English messages, under its name.
 * @public
 */
export interface AllMessages {
  shared: typeof en;
}

type Paths<Tree> = {
  [Name in keyof Tree & string]: Tree[Name] extends string ? Name : `${Name}.${Paths<Tree[Name]>}`;
}[keyof Tree & string];

export type MessageKey = {
  [Part in keyof AllMessages]: Paths<AllMessages[Part]>;
}[keyof AllMessages];

type After<Key, Group extends string> = Key extends `${Group}.${infer Word}` ? Word : never;
export type WordIn<Group extends string> = After<MessageKey, Group>;

const i18n = createI18n({ legacy: false, messages: { en, "zh-CN": zh } }).global;

watchEffect(
  () => {
    i18n.locale.value = language.value;
  },
  { flush: "sync" },
);

/** A kind's messages may add to the shared groups. */
export function addMessages(english: object, chinese: object): void {
  i18n.mergeLocaleMessage("en", english);
  i18n.mergeLocaleMessage("zh-CN", chinese);
}

/** vue-i18n's own `t` takes any string, so a misspelt key would pass the type check. */
export function t(key: MessageKey, values: Record<string, string | number> = {}): string {
  return i18n.t(key, values);
}

/** For a word that the API types as any string. One that we do not know is shown as it came. */
export function nameOf(group: GroupOf, word: string): string {
  const groups: Record<string, object> = i18n.getLocaleMessage("en");
  return Object.keys(groups[group] ?? {}).includes(word)
    ? t(`${group}.${word}` as MessageKey)
    : word;
}

function pathsIn(tree: object): string[] {
  return Object.entries(tree).flatMap(([name, branch]) =>
    typeof branch === "string" ? name : pathsIn(branch).map((path) => `${name}.${path}`),
  );
}

/** All of a group, with what the kinds have added to it. */
export function wordsIn<Group extends GroupOf>(group: Group): WordIn<Group>[] {
  const groups: Record<string, object> = i18n.getLocaleMessage("en");
  return pathsIn(groups[group] ?? {}) as WordIn<Group>[];
}

export type GroupOf<Key = MessageKey> = Key extends `${infer Group}.${string}` ? Group : never;
