import type { Static } from "typebox";
import type { InputOf } from "../../core/kinds.ts";
import { refuseFields } from "../../core/refusal.ts";
import { Refused } from "../../http/answer.ts";
import { paced } from "../../runtime/paced.ts";
import type { NewItemsIn } from "../../schemas/campaign.ts";
import { findSeatFaults } from "./new-seats.ts";
import type { Layout, Seat } from "./rules/layout.ts";
import { toSeatNumber } from "./rules/seat-number.ts";
import type { Seating } from "./seating.ts";

/** Enough for a stadium's seats. */
export const itemsBodyLimit = 16 * 1024 * 1024;

/** Stores the seats that new items come with, if any, and answers the change that brings them in. */
export async function stageSeatsOf(
  seating: Seating,
  layout: Layout,
  items: Static<typeof NewItemsIn>,
): Promise<InputOf<"changeLayout"> | undefined> {
  const both = items.findIndex(({ seats, stock }) => seats?.length && stock);
  if (both >= 0)
    throw new Refused(
      refuseFields([
        { field: `items[${both}].stock`, message: "must be left out where seats are given" },
      ]),
    );
  const added = items.flatMap(({ key, seats = [] }) =>
    seats.map(
      (seat): Seat => ({
        ...seat,
        row: `${seat.row}`,
        number: toSeatNumber(seat.number),
        item: key,
      }),
    ),
  );
  if (added.length === 0) return undefined;
  const faults = (await paced(findSeatFaults(layout, added))).slice(0, 100);
  if (faults.length === 0) return seating.stage(layout, { added });
  const errors = faults.map(({ index, field, message }) => {
    let [at, rest] = [0, index];
    while (rest >= (items[at]?.seats?.length ?? 0)) rest -= items[at++]?.seats?.length ?? 0;
    return { field: `items[${at}].seats[${rest}].${field}`, message };
  });
  throw new Refused(refuseFields(errors));
}
