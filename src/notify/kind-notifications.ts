import type { TSchema } from "typebox";
import type { Campaign } from "../core/campaign.ts";
import type { KindTypes } from "../core/kind-types.ts";
import type { Kinds } from "../core/kinds.ts";
import type { Permission } from "../core/permissions.ts";
import type { KindApi } from "../schemas/kind-api.ts";
import type { NoticeWording, Sentence } from "./messages/notice-wording.ts";

/** What a kind tells people and other systems, besides what every kind does. */
export interface KindNotifications<Types extends KindTypes = KindTypes> extends KindApi<Types> {
  /** By type. */
  readonly notices?: Readonly<Record<string, KindNotice>>;
  /** Its own reasons for a refund, and what the shopper is told of each. */
  readonly refundReasons?: Readonly<Record<string, Sentence>>;
  /** Its switches on a webhook, each with the permission whose guarded fields it lets through. */
  readonly webhookSwitches?: Readonly<Record<string, Permission>>;
  /** The names of the `named` events that its rules make. */
  readonly events?: readonly string[];
  /** Its webhooks that carry something other than an order, by name. */
  readonly recordEvents?: Readonly<Record<string, RecordEvent>>;
}

export interface RecordEvent {
  readonly schema: TSchema;
  present(campaign: Campaign, record: object): object;
}

export interface KindNotice extends NoticeWording {
  /** The webhook that is sent with it. */
  readonly event?: string;
  /** An operator can create an order with this notice, so that order does not prove its owner was active. */
  readonly canBeGiven?: true;
}

export function noticesOf(kinds: Kinds<KindNotifications>): Readonly<Record<string, KindNotice>> {
  return Object.assign({}, ...kinds.all.map(({ notices }) => notices));
}

export function eventsOf(kind: KindNotifications): string[] {
  const { notices = {}, events = [], recordEvents = {} } = kind;
  const ofNotices = Object.values(notices).flatMap(({ event }) => event ?? []);
  return [...ofNotices, ...events, ...Object.keys(recordEvents)];
}

export function switchesOf(kinds: Kinds<KindNotifications>): [name: string, Permission][] {
  return kinds.all.flatMap(({ webhookSwitches = {} }) => Object.entries(webhookSwitches));
}
