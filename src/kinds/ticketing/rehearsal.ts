import { buying } from "../../ops/rehearsal/crowd/buying.ts";
import type { KindRehearsal } from "../../ops/whole-kind.ts";
import { listItems } from "../../store/items.ts";
import { copyOfTier } from "./rules/places.ts";
import { seatingOf } from "./seating.ts";
import type { TicketingTypes } from "./types.ts";

export const ticketingRehearsal: KindRehearsal<TicketingTypes> = {
  // Of a seated tier, everybody asks for the best seat.
  script: (stage) => ({
    reads: stage.copy.layoutId === null ? [] : ["/seats/availability"],
    next: buying(stage, ({ number }) =>
      stage.copy.rules.namedTickets
        ? { holders: [{ name: "Rehearsal", document: `REHEARSAL${number}` }] }
        : {},
    ),
  }),

  async copy({ engine }, original) {
    const tiers = await engine.store.read((session) => listItems(session, original.id));
    return {
      // Sales would close at a start that is past.
      rules: { startsAt: null },
      items: tiers.map(copyOfTier),
      afterwards: await seatingOf(engine).copyFrom(original),
    };
  },
};
