import type { Campaign, Instant } from "../../core/campaign.ts";
import type { Edit } from "../../core/event.ts";
import type { Language } from "../../core/language.ts";
import type { ChangeNotice } from "../../notify/kind-notifications.ts";
import type { Writing } from "../../store/broadcasts.ts";
import { isNews, parts, type WhenAndWhere, whenAndWhere } from "./rules/when-and-where.ts";
import type { TicketingTypes } from "./types.ts";

const wordings = {
  en: {
    locale: "en-GB",
    names: { time: "time", venue: "venue" },
    and: " and ",
    unknown: "to be announced",
    subject: (title: string, what: string) => `Change of ${what}: ${title}`,
    opening: (title: string, what: string) => `There is a change of ${what} for ${title}.`,
    changed: (name: string, is: string, was: string) => `New ${name}: ${is}\nIt was: ${was}`,
    kept: (name: string, is: string) => `The ${name} is the same: ${is}`,
    closing: "Your order still stands.",
  },
  "zh-CN": {
    locale: "zh-CN",
    names: { time: "时间", venue: "场馆" },
    and: "和",
    unknown: "待定",
    subject: (title: string, what: string) => `演出${what}变更：${title}`,
    opening: (title: string, what: string) => `“${title}”的演出${what}有变更。`,
    changed: (name: string, is: string, was: string) => `新${name}：${is}\n原${name}：${was}`,
    kept: (name: string, is: string) => `${name}不变：${is}`,
    closing: "您的订单仍然有效。",
  },
} satisfies Record<Language, object>;

function write(
  performance: Campaign<TicketingTypes>,
  was: Partial<WhenAndWhere>,
  language: Language,
): Writing {
  const { title, timeZone } = performance;
  const { locale, names, and, unknown, ...say } = wordings[language];
  // With the year and the weekday, since a performance can be put off for long.
  const times = new Intl.DateTimeFormat(locale, {
    ...{ weekday: "long", year: "numeric", month: "long", day: "numeric" },
    ...{ hour: "2-digit", minute: "2-digit", hourCycle: "h23", timeZone, timeZoneName: "short" },
  });
  const show = (value: number | string | null): string =>
    typeof value === "number" ? times.format(value) : (value ?? unknown);
  const is = whenAndWhere(performance.rules);
  const what = parts
    .filter((part) => part in was)
    .map((part) => names[part])
    .join(and);
  const facts = parts.flatMap((part) => {
    const old = was[part];
    if (old !== undefined) return say.changed(names[part], show(is[part]), show(old));
    return is[part] === null ? [] : say.kept(names[part], show(is[part]));
  });
  return {
    subject: say.subject(title, what),
    text: [say.opening(title, what), ...facts, say.closing].join("\n\n"),
  };
}

/** Tells of a new time or venue. Each message has both as they now are, so the latest is all that anyone needs. */
export function changeNotice(
  { before, after }: Edit<TicketingTypes>,
  now: Instant,
  untold: Partial<WhenAndWhere> = {},
): ChangeNotice | undefined {
  if (!isNews(before.rules, after.rules, now)) return undefined;
  const [old, is] = [whenAndWhere(before.rules), whenAndWhere(after.rules)];
  const was: Partial<WhenAndWhere> = Object.fromEntries(
    parts.flatMap((part) => {
      const value = [untold[part], old[part]].find(
        (each) => each !== undefined && each !== is[part],
      );
      return value === undefined ? [] : [[part, value]];
    }),
  );
  return { was, words: { en: write(after, was, "en"), "zh-CN": write(after, was, "zh-CN") } };
}
