import Type, { type Static } from "typebox";
import { Refused, refuseField } from "../core/refusal.ts";
import { type Line, maxNamedUnits } from "../core/stock.ts";
import { integer, namedFields, text } from "./fields.ts";
import { ItemKey } from "./item.ts";

export const SeatId = text(1, 160);

/** The specific units that a line is for, in a kind whose units are not interchangeable. */
const SeatIds = Type.Array(SeatId, { minItems: 1, maxItems: maxNamedUnits });

export const LineIn = namedFields("Line", {
  item: Type.Optional(ItemKey),
  quantity: Type.Optional(integer(1, 10_000)),
  seats: Type.Optional(SeatIds),
  priceType: Type.Optional(text(1, 64, { description: "Without it, the item's own price." })),
});

/** A line needs an item and a quantity, unless it names seats, which say both. */
export function toLines(lines: readonly Static<typeof LineIn>[]): Line[] {
  return lines.map((line, index) => {
    const { priceType } = line;
    return priceType === undefined ? toLine(line, index) : { ...toLine(line, index), priceType };
  });
}

function toLine({ item, quantity, seats }: Static<typeof LineIn>, index: number): Line {
  if (seats && (quantity ?? seats.length) === seats.length)
    return { item: item ?? "", quantity: seats.length, seats };
  if (seats)
    throw new Refused(refuseField(`lines[${index}].quantity`, "must be the number of seats"));
  if (item !== undefined && quantity !== undefined) return { item, quantity };
  throw new Refused(
    refuseField(`lines[${index}].${item === undefined ? "item" : "quantity"}`, "is required"),
  );
}
