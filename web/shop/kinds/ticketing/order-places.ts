import type { Order } from "rushgate/client";
import { isSameLine } from "../../../../src/core/stock.ts";
import { nameOfLine } from "../../pricing/wording.ts";
import { say } from "./messages.ts";
import { seatName } from "./wording.ts";

type Place = NonNullable<Order["places"]>[number];

export interface OrderedPlace extends Place {
  readonly where: string;
  readonly tier: string;
  readonly ticket?: NonNullable<Order["tickets"]>[number];
}

/** An order's tickets come in the order of its places, less the refunded ones. */
export function placesIn({ places = [], tickets = [], lines }: Order): OrderedPlace[] {
  const unmatched = [...tickets];
  return places.map((place) => {
    const line = lines.find((one) => isSameLine(one, place));
    return {
      ...place,
      where: place.seat ? seatName(place.seat) : say("tier.standing"),
      tier: line ? nameOfLine(line) : place.item,
      ticket: place.refunded ? undefined : unmatched.shift(),
    };
  });
}
