import { builtInIdPrefix } from "../../core/built-in-ids.ts";
import type { Instant } from "../../core/campaign.ts";
import type { TokenContact } from "../../core/contact.ts";
import { lanes, type NewJob } from "../../core/job.ts";
import type { Language } from "../../core/language.ts";
import type { Notice } from "../../core/order.ts";
import type { Subscriber } from "../../engine/batch.ts";
import type { Settings } from "../../runtime/config/settings.ts";
import { type Contact, findReachable } from "../../store/reachable.ts";
import { aliyunTemplate } from "./aliyun-templates.ts";
import type { Channel } from "./senders.ts";

export interface Letter {
  readonly to: string;
  readonly language: Language;
  readonly notice: Notice;
  /** How many of its attempts were spent waiting, which is no failure. */
  readonly waits?: number;
}

export interface OrderLetter extends Letter {
  readonly title: string;
  readonly timeZone: string;
}

export interface CampaignLetter extends Letter {
  readonly userId: string;
  readonly opensAt?: Instant | undefined;
}

function isOn(settings: Settings, channel: Channel): boolean {
  const account = channel === "email" ? settings.smtpUrl : settings.smsProvider;
  return account !== undefined && settings.noticeChannels.includes(channel);
}

function wants(settings: Settings, { channel, address: to }: Contact, { type }: Notice): boolean {
  if (!isOn(settings, channel)) return false;
  if (channel === "email" || settings.smsProvider !== "aliyun") return true;
  return aliyunTemplate(settings, { type: `notice.${type}`, to }) !== undefined;
}

/** Mail comes first, since it costs nothing. */
function waysTo({ email, phone }: TokenContact = {}): Contact[] {
  return [
    ...(email ? [{ channel: "email" as const, address: email }] : []),
    ...(phone ? [{ channel: "phone" as const, address: phone }] : []),
  ];
}

/** Queues a message for each notice to someone who has an address that notices go to. */
export function noticeSubscriber(settings: Settings): Subscriber {
  const isAnyOn = isOn(settings, "email") || isOn(settings, "phone");
  return async (session, { campaign, events, now }) => {
    if (!isAnyOn || campaign.rehearsalOf !== null) return [];
    const told = events
      .filter((event) => event.type === "notice" || event.type === "message")
      .filter(({ notice }) => notice.amount !== 0)
      .map((event) => ({ event, person: event.type === "notice" ? event.order : event }));
    const builtInIds = told
      .map(({ person }) => person.userId)
      .filter((userId) => userId.startsWith(builtInIdPrefix));
    const shoppers = builtInIds.length > 0 ? await findReachable(session, builtInIds) : undefined;

    return told.flatMap(({ event, person: { userId, contact } }): NewJob[] => {
      const { notice } = event;
      const shopper = shoppers?.get(userId);
      const way = (shopper ? [shopper] : waysTo(contact)).find((each) =>
        wants(settings, each, notice),
      );
      if (!way) return [];
      const language =
        (shopper ?? contact)?.language ?? (campaign.currency === "CNY" ? "zh-CN" : "en");
      const letter: Letter = { to: way.address, language, notice };
      if (event.type === "message") {
        const payload: CampaignLetter = { ...letter, userId, opensAt: event.opensAt };
        return [{ lane: lanes.bulk(way.channel), subject: campaign.id, payload, dueAt: now }];
      }
      const { title, timeZone } = campaign;
      const payload: OrderLetter = { ...letter, title, timeZone };
      return [{ lane: lanes.notice(way.channel), subject: event.order.no, payload, dueAt: now }];
    });
  };
}
