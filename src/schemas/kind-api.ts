import type { Static, TProperties } from "typebox";
import type { Campaign } from "../core/campaign.ts";
import type { Item } from "../core/item.ts";
import type { Rulebook } from "../core/kind.ts";
import type { KindTypes } from "../core/kind-types.ts";
import type { Order } from "../core/order.ts";
import type { OrderOut } from "./order.ts";
import type { Condition } from "./unused-settings.ts";

/** The places in the shared schemas where a kind can have fields of its own. */
export type FieldSlot =
  | "rules"
  | "campaignEdit"
  | "newItem"
  | "itemEdit"
  | "newOrder"
  | "newRefund"
  | "webhookEdit"
  | "webhook"
  | "logDetails"
  | "itemFilters"
  | "adminItemFilters"
  | "campaign"
  | "item"
  | "order"
  | "person"
  | "problem";

/** The lists of words that a kind can add to. */
export type WordSlot =
  | "kind"
  | "action"
  | "notice"
  | "event"
  | "warning"
  | "why"
  | "refusal"
  | "refundReason"
  | "permission"
  | "role";

/** How a kind shows in the requests and answers that all kinds share. */
export interface KindApi<Types extends KindTypes = KindTypes> extends Rulebook<Types> {
  readonly fields: { readonly rules: TProperties } & Partial<Record<FieldSlot, TProperties>>;
  /** Its own values of `why` in a `not_eligible` refusal. */
  readonly ineligibilities?: readonly string[];
  /** Its own fields that a new item must have. */
  readonly requiredOfItem?: readonly string[];
  /** Fields that every item has, and that mean nothing here. They can only be null. */
  readonly unusedOfItem?: readonly string[];
  /** Its own fields whose values stay out of the operator log. */
  readonly unloggedOfItem?: readonly string[];
  /** Without it, a new item must state its stock. */
  readonly defaultStock?: number;
  /** Settings that it has, and does not always act on. */
  readonly conditions?: readonly Condition<Types>[];
  /** Turns its fields of an item into details. By default they are kept as they were sent. */
  readItem?(fields: object, stock: number | undefined): Types["item"];
  /** These three return the kind's fields of a response. An item's default to its matching details. */
  presentCampaign?(campaign: Campaign<Types>): object;
  presentItem?(campaign: Campaign<Types>, item: Item<Types>, isTrusted: boolean): object;
  /** An order does not name its kind, so this is also called with other kinds' orders. */
  presentOrder?(order: Order<Types>, shared: Static<typeof OrderOut>): object | undefined;
}
