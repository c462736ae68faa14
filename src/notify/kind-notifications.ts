import type { TSchema } from "typebox";
import type { Campaign, Instant } from "../core/campaign.ts";
import type { Edit } from "../core/event.ts";
import type { KindTypes } from "../core/kind-types.ts";
import type { Kinds } from "../core/kinds.ts";
import type { Language } from "../core/language.ts";
import type { Order } from "../core/order.ts";
import type { Permission } from "../core/permissions.ts";
import type { Engine } from "../engine/engine.ts";
import type { KindApi } from "../schemas/kind-api.ts";
import type { Broadcast } from "../store/broadcasts.ts";
import type { NoticeWording, Sentence, Words } from "./messages/notice-wording.ts";
import type { Passes } from "./print/passes.ts";
import type { Reader } from "./print/print-order.ts";

/** What a kind tells people and other systems, besides what every kind does. */
export interface KindNotifications<Types extends KindTypes = KindTypes> extends KindApi<Types> {
  /** By type. */
  readonly notices?: Readonly<Record<string, KindNotice>>;
  /** For the `message` events that its rules make, by type. */
  readonly messages?: Readonly<Record<string, CampaignMessage>>;
  /** For those of its `message` events that name an order, by type. */
  readonly orderMessages?: Readonly<Record<string, OrderMessage>>;
  /** Who holds an order that is held or paid, if that can be someone other than its owner. */
  holdersOf?(order: Order<Types>): readonly Holder[];
  /**
   * What holders must be told of an edit, if anything. `untold` is the `was` of an earlier notice that has
   * not reached them all, and that this one replaces.
   */
  changeNotice?(edit: Edit<Types>, now: Instant, untold?: object): ChangeNotice | undefined;
  /** For a kind whose orders give people something to show at a door. */
  readonly passes?: KindPasses<Types>;
  /** Its own reasons for a refund, and what the shopper is told of each. */
  readonly refundReasons?: Readonly<Record<string, Sentence>>;
  /** Its switches on a webhook, each with the permission whose guarded fields it lets through. */
  readonly webhookSwitches?: Readonly<Record<string, Permission>>;
  /** The names of the `named` events that its rules make. */
  readonly events?: readonly string[];
  /** Its webhooks that carry something other than an order, by name. */
  readonly recordEvents?: Readonly<Record<string, RecordEvent>>;
}

export type Holder = Pick<Order, "userId" | "contact">;

export type ChangeNotice = Required<Pick<Broadcast, "words" | "was">>;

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

export interface KindPasses<Types extends KindTypes = KindTypes> {
  /** The types of the notices whose mails carry them. */
  readonly sentWith: readonly string[];
  /** Only those that are valid, and that this reader may see. */
  of(engine: Engine, reader: Reader<Types>): Promise<Passes>;
}

export interface OrderMessage extends NoticeWording {
  /** The page of the shop for a reader who did not place the order, and so cannot open it. */
  readonly pathForOthers: string;
}

interface MessageFacts {
  readonly campaign: Campaign;
  readonly userId: string;
  /** As the event had it, or else the event's own time. */
  readonly opensAt: Instant;
  /** The same, in the campaign's zone and the reader's language. */
  readonly time: string;
}

/** For a message that would be wrong now: whether it may yet become right. */
export type Unsent = "later" | "never";

/** Words a message about a campaign, just before it goes out. */
export type CampaignMessage = (
  engine: Engine,
  facts: MessageFacts,
) => Promise<Readonly<Record<Language, Words>> | Unsent>;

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
