import type { Order, Schema } from "rushgate/client";
import { isSameLine } from "../../../../src/core/stock.ts";
import { nameOfLine } from "../../pricing/wording.ts";
import { say } from "./messages.ts";
import { seatName } from "./wording.ts";

type Place = NonNullable<Order["places"]>[number];
export type OwnedTicket = Schema<"ReceivedTickets">["tickets"][number];

export interface OrderedPlace extends Place {
  readonly where: string;
  readonly tier: string;
  readonly ticket?: NonNullable<Order["tickets"]>[number];
}

export function whereIs({ seat }: Pick<Place, "seat">): string {
  return seat ? seatName(seat) : say("tier.standing");
}

export function tierName(ticket: Pick<OwnedTicket, "tier" | "priceTypeName">): string {
  return nameOfLine({ name: ticket.tier, priceTypeName: ticket.priceTypeName });
}

/** An order's tickets come in the order of its places, less the refunded and the transferred. */
export function placesIn({ places = [], tickets = [], lines }: Order): OrderedPlace[] {
  const unmatched = [...tickets];
  return places.map((place) => {
    const line = lines.find((one) => isSameLine(one, place));
    return {
      ...place,
      where: whereIs(place),
      tier: line ? nameOfLine(line) : place.item,
      ticket: place.refunded || place.transferred ? undefined : unmatched.shift(),
    };
  });
}

/** For a ticket that comes without its order. */
export function placeOf(ticket: OwnedTicket): OrderedPlace {
  return { ...ticket, where: whereIs(ticket), tier: tierName(ticket), refunded: false, ticket };
}

/** What tells it from others in the same place. */
export function aboutPlace({ priceTypeName, name, ticket }: OrderedPlace): string {
  const code = ticket?.code && `${ticket.code.slice(0, 4)}…`;
  return [priceTypeName, name, code].filter(Boolean).join(" · ");
}
