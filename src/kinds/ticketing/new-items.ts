import type { Static } from "typebox";
import type { Campaign } from "../../core/campaign.ts";
import { type PreparedCommand, prepare } from "../../core/command.ts";
import type { NewItem } from "../../core/item.ts";
import { Refused, refuseFields } from "../../core/refusal.ts";
import type { Services } from "../../http/services.ts";
import { paced } from "../../runtime/paced.ts";
import { findSeatFaults } from "./new-seats.ts";
import { ticketingCommands } from "./rules/commands.ts";
import { emptyLayout, type Layout, type Seat } from "./rules/layout.ts";
import type { LayoutChange } from "./rules/layout-rules.ts";
import { toSeatNumber } from "./rules/seat-number.ts";
import type { SeatsIn } from "./schemas/tickets.ts";
import { type Seating, seatingOf } from "./seating.ts";

interface SentTier {
  readonly key: string;
  readonly stock?: number;
  readonly seats?: Static<typeof SeatsIn>;
}

export async function prepareTiers(
  { engine }: Services,
  campaign: Campaign | undefined,
  sent: readonly SentTier[],
  items: readonly NewItem[],
): Promise<PreparedCommand | undefined> {
  const seating = seatingOf(engine);
  const layout = await stageSeatsOf(
    seating,
    campaign ? await seating.layoutOf(campaign) : emptyLayout,
    sent,
  );
  return layout && prepare(ticketingCommands.addSeatedItems, { items, layout });
}

/** Stores the seats that new items come with, if any, and answers the change that brings them in. */
async function stageSeatsOf(
  seating: Seating,
  layout: Layout,
  items: readonly SentTier[],
): Promise<LayoutChange | undefined> {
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
