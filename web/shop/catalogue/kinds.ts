import type { Campaign, Order } from "rushgate/client";
import type { Component } from "vue";
import type { RouteRecordRaw } from "vue-router";
import type { Tone } from "../ui/tone.ts";

export type Notice = Order["notices"][number];

/** All that the shop does differently for one kind of campaign. */
export interface Kind {
  /** These three are given the live `campaign`. */
  readonly page: Component;
  readonly checkout?: Component;
  readonly rules?: Component;
  readonly takesCodes?: true;
  /** In the list, given the `campaign`'s summary. */
  readonly card?: Component;
  /** On an order's page, given `order` and `campaign`: what was bought, beyond its lines. */
  readonly goods?: Component;
  /** On an order's card in the list, given `campaign`: what its title does not say. */
  readonly summary?: Component;
  /** In place of the button that refunds a whole order. */
  readonly refund?: Component;
  readonly orders?: OrderViews;
  /** At the top of My orders: what the shopper has without an order. */
  readonly aboveOrders?: Component;
  /** For what it saves on the device: how that is shown, and what keeps it true while online. */
  readonly saved?: { readonly view: Component; readonly check: Component };
  /** Its own pages. */
  readonly routes?: readonly RouteRecordRaw[];
}

/** For a kind whose orders are more than purchases. They are shown before their campaign is known. */
interface OrderViews {
  isOwn(order: Order): boolean;
  /** In place of the page that takes the money, given `order` and `campaign`. */
  readonly page?: Component;
  readonly card?: Component;
  /** A list of its own, offered in My orders. */
  readonly list?: { readonly path: string; label(): string };
  /** For an order that never waits for money: what its page says instead. */
  unpayable?(
    order: Order,
  ): Partial<Record<"status" | "text" | "timeLeft" | "cancelQuestion", string>> | undefined;
  /** Its own notices, and its own words for the shared ones. */
  readonly notices: Partial<Record<Notice["type"], Partial<NoticeView>>>;
  /** Whether the open page is about to show it in its own way, so that its news must wait. */
  isAboutToBeShown?(order: Order): boolean;
  noticeLink?(): string;
}

export interface NoticeView {
  readonly tone: Tone;
  /** The statuses in which it is still true. All, if not given. */
  readonly during?: readonly Order["status"][];
  text(notice: Notice, order: Order): string;
}

/** Filled in by `kinds/index.ts` before anything is shown, so that no shared page imports a kind. */
export const kinds = {} as Record<Campaign["kind"], Kind>;

export function viewsOf(order: Order): OrderViews | undefined {
  return Object.values(kinds).find(({ orders }) => orders?.isOwn(order))?.orders;
}

export function firstLineOf({ lines }: Order): string {
  return lines[0]?.name ?? "";
}
