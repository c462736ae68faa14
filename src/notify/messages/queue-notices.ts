import { builtInIdPrefix } from "../../core/built-in-ids.ts";
import type { Campaign, Instant } from "../../core/campaign.ts";
import type { TokenContact } from "../../core/contact.ts";
import { lanes, type NewJob } from "../../core/job.ts";
import type { Kinds } from "../../core/kinds.ts";
import type { Language } from "../../core/language.ts";
import type { Notice } from "../../core/order.ts";
import type { Subscriber } from "../../engine/batch.ts";
import type { Settings } from "../../runtime/config/settings.ts";
import { type Contact, findReachable } from "../../store/reachable.ts";
import type { Session } from "../../store/session.ts";
import type { KindNotifications } from "../kind-notifications.ts";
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
  /** Whom it is for. A letter from an earlier version has none, and is for whoever placed the order. */
  readonly userId?: string;
  readonly title: string;
  readonly timeZone: string;
}

export interface CampaignLetter extends Letter {
  readonly userId: string;
  readonly opensAt?: Instant | undefined;
}

export function isOn(settings: Settings, channel: Channel): boolean {
  const account = channel === "email" ? settings.smtpUrl : settings.smsProvider;
  return account !== undefined && settings.noticeChannels.includes(channel);
}

function wants(
  settings: Settings,
  { channel, address: to }: Contact,
  { type }: Pick<Notice, "type">,
): boolean {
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

interface Addressee {
  readonly userId: string;
  readonly contact?: TokenContact | undefined;
}

export type Way = Contact & { readonly language?: Language | null | undefined };

/** Looks these people up at once. What it gives finds the address that a notice to one of them goes to. */
export async function findWays(
  session: Session,
  settings: Settings,
  people: readonly Addressee[],
): Promise<(person: Addressee, notice: Pick<Notice, "type">) => Way | undefined> {
  const builtInIds = people
    .map(({ userId }) => userId)
    .filter((userId) => userId.startsWith(builtInIdPrefix));
  const shoppers = builtInIds.length > 0 ? await findReachable(session, builtInIds) : undefined;
  return ({ userId, contact }, notice) => {
    const shopper = shoppers?.get(userId);
    const way = (shopper ? [shopper] : waysTo(contact)).find((each) =>
      wants(settings, each, notice),
    );
    return way && { ...way, language: (shopper ?? contact)?.language };
  };
}

/** Those of these people to whom a notice of this type would be sent. */
export async function reachableAmong<Person extends Addressee>(
  session: Session,
  settings: Settings,
  people: readonly Person[],
  type: Notice["type"],
): Promise<Person[]> {
  const wayTo = await findWays(session, settings, people);
  return people.filter((person) => wayTo(person, { type }));
}

/** For someone who has not said which they read. */
export function usualLanguageOf({ currency }: Pick<Campaign, "currency">): Language {
  return currency === "CNY" ? "zh-CN" : "en";
}

/** Queues a message for each notice to someone who has an address that notices go to. */
export function noticeSubscriber(settings: Settings, kinds: Kinds<KindNotifications>): Subscriber {
  const isAnyOn = isOn(settings, "email") || isOn(settings, "phone");
  return async (session, { campaign, events, now }) => {
    if (!isAnyOn || campaign.rehearsalOf !== null) return [];
    const told = events
      .filter((event) => event.type === "notice" || event.type === "message")
      .filter(({ notice }) => notice.amount !== 0)
      .map((event) =>
        event.type === "notice"
          ? { ...event, person: event.order, orderNo: event.order.no, opensAt: undefined }
          : { ...event, person: event },
      );
    const people = told.map(({ person }) => person);
    const wayTo = await findWays(session, settings, people);
    const withPasses = kinds.of(campaign).passes?.sentWith ?? [];

    return told.flatMap(({ notice, person, orderNo, opensAt }): NewJob[] => {
      const way = wayTo(person, notice);
      if (!way) return [];
      const { userId } = person;
      const language = way.language ?? usualLanguageOf(campaign);
      const letter: Letter = { to: way.address, language, notice };
      if (orderNo === undefined) {
        const payload: CampaignLetter = { ...letter, userId, opensAt };
        return [{ lane: lanes.bulk(way.channel), subject: campaign.id, payload, dueAt: now }];
      }
      const { title, timeZone } = campaign;
      const payload: OrderLetter = { ...letter, userId, title, timeZone };
      const isHeld = "status" in person && person.status === "held";
      const hasPdf = way.channel === "email" && !isHeld && withPasses.includes(notice.type);
      const lane = hasPdf ? lanes.passes : lanes.notice(way.channel);
      return [{ lane, subject: orderNo, payload, dueAt: now }];
    });
  };
}
