import type { Problem } from "rushgate/client";
import { Locale } from "vant";
import vantEn from "vant/es/locale/lang/en-US";
import vantZh from "vant/es/locale/lang/zh-CN";
import { watchEffect } from "vue";
import { createI18n } from "vue-i18n";
import { type Language, language } from "../../shared/language.ts";
import { en, type Messages } from "./en.ts";
import { zhCN } from "./zh-CN.ts";

type MessageKey = {
  [Group in keyof Messages]: `${Group}.${keyof Messages[Group] & string}`;
}[keyof Messages];

export const languageNames: Record<Language, string> = { "zh-CN": "中文", en: "English" };

const { global: composer } = createI18n({ legacy: false, messages: { en, "zh-CN": zhCN } });

watchEffect(
  () => {
    composer.locale.value = language.value;
  },
  { flush: "sync" },
);
watchEffect(() => Locale.use(language.value, language.value === "en" ? vantEn : vantZh));

/** Unlike vue-i18n's own, this takes only keys that exist. A value named `n` picks the plural. */
export function t(key: MessageKey, values: Record<string, string | number> = {}): string {
  return composer.t(key, values);
}

export function explain({ code }: Pick<Problem, "code">): string {
  // A newer server may have codes that this page does not know.
  return t(code in en.problem ? `problem.${code}` : "problem.internal_error");
}
