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

function formatOf(locale: string, options: Intl.DateTimeFormatOptions): Intl.DateTimeFormat {
  const name = JSON.stringify([locale, options]);
  const format = formats.get(name) ?? new Intl.DateTimeFormat(locale, options);
  formats.set(name, format);
  return format;
}

export function localTime(at: Instant, timeZone: string, style: Language | "plain"): string {
  const [locale, options] = styles[style];
  return formatOf(locale, { ...options, timeZone }).format(at);
}

/** With the weekday and the year, for what people keep. */
export function fullTime(at: Instant, timeZone: string, language: Language): string {
  const [locale] = styles[language];
  const day = formatOf(locale, { dateStyle: "full", timeZone }).format(at);
  const time = formatOf(locale, { ...digits, timeZone }).format(at);
  const zone = formatOf(locale, { timeZoneName: "short", timeZone }).formatToParts(at);
  return `${day} ${time} (${zone.find(({ type }) => type === "timeZoneName")?.value})`;
}
