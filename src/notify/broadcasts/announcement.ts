// An operator's own words to a campaign's holders.

import { randomUUID } from "node:crypto";
import type { Campaign } from "../../core/campaign.ts";
import { type Language, languages } from "../../core/language.ts";
import { type Refusal, refuse, refuseField } from "../../core/refusal.ts";
import type { Settings } from "../../runtime/config/settings.ts";
import type { Writing } from "../../store/broadcasts.ts";
import { findCampaign } from "../../store/campaigns.ts";
import { recallKey, recordKey } from "../../store/operator-keys.ts";
import { logOperatorActions, type OperatorAction } from "../../store/operator-log.ts";
import type { Contact } from "../../store/reachable.ts";
import type { Store } from "../../store/store.ts";
import { finishDraft } from "../messages/envelope.ts";
import { type Message, reasonOf } from "../messages/message.ts";
import type { NoticeDependencies } from "../messages/notices.ts";
import { isOn } from "../messages/queue-notices.ts";
import type { Channel } from "../messages/senders.ts";
import { shareOf } from "../messages/sms-budget.ts";
import { draftOf } from "./letters.ts";
import { startBroadcast } from "./start.ts";

const type = "announcement";
/** Twilio's limit. */
const longestSms = 1600;
const testsPerHour = 20;

/** Aliyun sends only approved templates. */
export function carriesAnnouncements(settings: Settings, channel: Channel): boolean {
  return isOn(settings, channel) && (channel === "email" || settings.smsProvider !== "aliyun");
}

export function refuseUnsendable(
  settings: Settings,
  campaign: Campaign,
  writing: Writing,
): Refusal | undefined {
  if (!carriesAnnouncements(settings, "phone")) {
    if (carriesAnnouncements(settings, "email")) return undefined;
    return refuse(
      "wrong_state",
      "No channel can carry it. Set RUSHGATE_SMTP_URL, or an RUSHGATE_SMS_PROVIDER other than aliyun, and name the channel in RUSHGATE_NOTICE_CHANNELS.",
    );
  }
  const texts = languages.map((each) => draftOf(campaign, type, writing, "phone", each).text);
  const excess = Math.max(...texts.map(({ length }) => length)) - longestSms;
  return excess > 0
    ? refuseField("text", `is ${excess} characters too long for an SMS`)
    : undefined;
}

export function writeAnnouncement(
  use: NoticeDependencies,
  campaign: Campaign,
  { language, ...writing }: Writing & { readonly language: Language },
  { channel, address: to }: Contact,
): Promise<Message> {
  const draft = draftOf(campaign, type, writing, channel, language);
  return finishDraft(use, channel, draft, {
    id: randomUUID(),
    type: `notice.${type}`,
    to,
    language,
  });
}

export async function sendTest(
  { engine, senders, budgets, throttle }: NoticeDependencies,
  channel: Channel,
  message: Message,
  operatorAction: OperatorAction,
): Promise<Refusal | undefined> {
  const budget = shareOf(budgets[channel], "orders");
  const tooMany = await throttle.take([
    { subject: "test of a message", attempts: testsPerHour, perSeconds: 3600 },
    ...budget,
  ]);
  if (tooMany) return tooMany;
  // Before sending, so that nothing can go out unlogged.
  await engine.store.sideTransaction(async (session) =>
    logOperatorActions(session, await session.now(), [operatorAction]),
  );
  try {
    await senders[channel]?.(message);
    return undefined;
  } catch (error) {
    await throttle.restore(budget);
    return refuse("wrong_state", `The provider did not take it: ${reasonOf(error, message.to)}`);
  }
}

/** Answers the broadcast's id. A repeat with the action's key answers that of the first. */
export function announce(
  store: Store,
  campaignId: string,
  writing: Writing,
  operatorAction: OperatorAction,
): Promise<{ readonly id: string } | Refusal> {
  const { key, ...logged } = operatorAction;
  return store.sideTransaction(async (session) => {
    const earlier = await recallKey(session, key);
    if (earlier) return earlier;
    const campaign = await findCampaign(session, campaignId);
    if (!campaign || campaign.status === "draft")
      return refuse("wrong_state", "A draft has no holders.");
    const now = await session.now();
    const words = { en: writing, "zh-CN": writing };
    const id = await startBroadcast(session, campaign, { type, words }, now);
    // The key must find the message, and the log the campaign.
    if (key) await recordKey(session, key, id, now);
    await logOperatorActions(session, now, [logged]);
    return { id };
  });
}
