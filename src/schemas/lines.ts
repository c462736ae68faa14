import Type, { type Static } from "typebox";
import { refuseField } from "../core/refusal.ts";
import type { Line } from "../core/stock.ts";
import { Refused } from "../http/answer.ts";
import { SeatIds } from "../kinds/ticketing/schemas/tickets.ts";
import { fields, integer } from "./fields.ts";
import { ItemKey } from "./item.ts";

export const LineIn = fields({
  item: Type.Optional(ItemKey),
  quantity: Type.Optional(integer(1, 10_000)),
  seats: Type.Optional(SeatIds),
});

/** A line needs an item and a quantity, unless it names seats, which say both. */
export function toLines(lines: readonly Static<typeof LineIn>[]): Line[] {
  return lines.map(({ item, quantity, seats }, index) => {
    if (seats && (quantity ?? seats.length) === seats.length)
      return { item: item ?? "", quantity: seats.length, seats };
    if (seats)
      throw new Refused(refuseField(`lines[${index}].quantity`, "must be the number of seats"));
    if (item !== undefined && quantity !== undefined) return { item, quantity };
    throw new Refused(
      refuseField(`lines[${index}].${item === undefined ? "item" : "quantity"}`, "is required"),
    );
  });
}
