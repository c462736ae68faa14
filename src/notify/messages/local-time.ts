import type { Instant } from "../../core/campaign.ts";
import type { Language } from "../../core/language.ts";

const digits = { hour: "2-digit", minute: "2-digit", hourCycle: "h23" } as const;
const inWords = { ...digits, month: "long", day: "numeric", timeZoneName: "short" } as const;

const styles = {
  en: ["en-GB", inWords],
  "zh-CN": ["zh-CN", inWords],
  // Swedish writes 2027-03-01 10:00, which suits a provider's template in any language.
  plain: ["sv-SE", { ...digits, year: "numeric", month: "2-digit", day: "2-digit" }],
} as const;

/** Making a format takes far longer than using one. There are only some hundreds of zones. */
const formats = new Map<string, Intl.DateTimeFormat>();

export function localTime(at: Instant, timeZone: string, style: Language | "plain"): string {
  const [name, [locale, options]] = [`${style} ${timeZone}`, styles[style]];
  const format = formats.get(name) ?? new Intl.DateTimeFormat(locale, { ...options, timeZone });
  formats.set(name, format);
  return format.format(at);
}
