import type { Problem } from "rushgate/client";
import { Locale } from "vant";
import vantEn from "vant/es/locale/lang/en-US";
import vantZh from "vant/es/locale/lang/zh-CN";
import { watchEffect } from "vue";
import { dateTime } from "../../shared/format.ts";
import { type Language, language } from "../../shared/language.ts";
import { en, type Messages } from "./en.ts";
import { fill, type Values } from "./fill.ts";
import { zhCN } from "./zh-CN.ts";

type Groups = Record<string, Record<string, string>>;

type KeyOf<Words extends Groups> = {
  [Group in keyof Words & string]: `${Group}.${keyof Words[Group] & string}`;
}[keyof Words & string];

/** It takes only keys that exist. A value named `n` picks the plural. */
type Translate<Words extends Groups> = (key: KeyOf<Words>, values?: Values) => string;

export const languageNames: Record<Language, string> = { "zh-CN": "中文", en: "English" };

/** A part of the shop that loads later brings its own words. */
export function translatorOf<Words extends Groups>(
  words: Record<Language, Words>,
): Translate<Words> {
  return (key, values = {}) => {
    const [group = "", name = ""] = key.split(".");
    return fill(words[language.value][group]?.[name] ?? key, values);
  };
}

export const t: Translate<Messages> = translatorOf({ en, "zh-CN": zhCN });

watchEffect(() => Locale.use(language.value, language.value === "en" ? vantEn : vantZh));

/**
 * Each kind adds the type of its own refusals' messages, under its name.
 * @public
 */
export interface AllProblems {
  shared: Messages["problem"];
}

type WordedCode = { [Part in keyof AllProblems]: keyof AllProblems[Part] }[keyof AllProblems];
type ProblemWords = Partial<Record<WordedCode, string>>;

// A code that has no message cannot index these, so `explain` then fails the type check.
const problems: Record<Language, ProblemWords> = {
  en: { ...en.problem },
  "zh-CN": { ...zhCN.problem },
};

export function addProblems(english: ProblemWords, chinese: ProblemWords): void {
  Object.assign(problems.en, english);
  Object.assign(problems["zh-CN"], chinese);
}

export function explain(problem: Pick<Problem, "code" | "why" | "until" | "codeFault">): string {
  const { code, why, until, codeFault } = problem;
  if (codeFault && codeFault in en.codeFault) return t(`codeFault.${codeFault}`);
  if (why === "unpaid_holds" && until) return t("purchase.unpaidHolds", { time: dateTime(until) });
  if (why === "not_registered") return t("entry.unregistered");
  // A newer server may have codes that this page does not know.
  return problems[language.value][code] ?? t("problem.internal_error");
}
