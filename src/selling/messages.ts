import { refuseUnlessOpen } from "../core/campaign.ts";
import type { CampaignMessage } from "../notify/kind-notifications.ts";
import { findCounters } from "../store/counters.ts";
import { isListOver } from "./rules/lists/entry.ts";
import { openingsOf, reminders } from "./rules/reminders.ts";
import { findEntriesOf } from "./tables/entries.ts";

/** This long after an opening, a reminder of it is of no use. */
const reminderLifeMs = 3_600_000;

const reminder: CampaignMessage = async ({ store, clock }, { campaign, userId, opensAt, time }) => {
  const [{ id, title, rounds }, now] = [campaign, clock.now()];
  const round = openingsOf(campaign).indexOf(opensAt);
  const shut = refuseUnlessOpen(campaign, now)?.code;
  const endsAt = Math.min(opensAt + reminderLifeMs, rounds[round]?.closesAt ?? Infinity);
  if (shut === "closed" || now >= endsAt) return "never";
  if (shut === "paused") return "later";
  const [counter] = await store.sideRead((session) =>
    findCounters(session, id, [reminders.prefix + userId]),
  );
  // No second one is queued if the reminder is set again, or the opening is moved back.
  if (!reminders.valueOf(counter).rounds.includes(round)) return now < opensAt ? "later" : "never";
  return now < opensAt
    ? {
        en: ["Opening soon", `${title} opens on ${time}. You asked to be reminded.`],
        "zh-CN": ["即将开售", `您预约的“${title}”将于 ${time} 开售。`],
      }
    : {
        en: ["It has opened", `${title} opened on ${time}. You asked to be reminded.`],
        "zh-CN": ["已经开售", `您预约的“${title}”已于 ${time} 开售。`],
      };
};

const notDrawn: CampaignMessage = async ({ store, clock, kinds }, { campaign, userId }) => {
  const { id, title } = campaign;
  const entries = await store.sideRead((session) => findEntriesOf(session, [userId], id));
  // They have had an offer since, or have left.
  if (!entries.some(({ list, status }) => list === "ballot" && status === "waiting"))
    return "never";
  const [en, zh] = isListOver(campaign, kinds.of(campaign).goods, clock.now())
    ? ["", ""]
    : [
        " You keep your place in line, and will be told if your turn comes.",
        "您的排位仍然保留，轮到您时我们会通知您。",
      ];
  return {
    en: ["Your ballot result", `You were not drawn in the ballot for ${title}.${en}`],
    "zh-CN": ["抽签结果", `很遗憾，您在“${title}”的抽签中未中签。${zh}`],
  };
};

const entryEnded: CampaignMessage = async (_engine, { campaign: { title } }) => ({
  en: [
    "Your entry has ended",
    `Your entry for ${title} has ended without an offer. You have not been charged for it.`,
  ],
  "zh-CN": ["登记已结束", `您在“${title}”的登记已结束，未获得购买资格，也未产生费用。`],
});

export const sellingMessages: Record<string, CampaignMessage> = {
  reminder,
  not_drawn: notDrawn,
  entry_ended: entryEnded,
};
