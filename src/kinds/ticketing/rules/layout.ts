import type { Campaign } from "../../../core/campaign.ts";
import type { TicketingTypes } from "../types.ts";
import type { SeatNumber } from "./seat-number.ts";

export const maxSeats = 150_000;

/** Seats that do not suit everyone. An ordinary seat has no kind. */
export const seatKinds = ["wheelchair", "companion", "restricted_view"] as const;

export type SeatKind = (typeof seatKinds)[number];

export interface SeatName {
  readonly id: string;
  readonly section: string;
  readonly row: string;
  readonly number: SeatNumber;
  readonly kind?: SeatKind | undefined;
}

export interface Seat extends SeatName {
  readonly item: string;
  readonly x?: number | undefined;
  readonly y?: number | undefined;
  /** A generated seat's place along its row, where its number does not tell. An aisle skips one. */
  readonly column?: number | undefined;
}

/** Where a section's centre is, in seat widths, and by how many degrees it is turned clockwise. */
export interface Placement {
  readonly name: string;
  readonly x: number;
  readonly y: number;
  readonly angle: number;
}

/** By its centre. */
export interface Stage {
  readonly x: number;
  readonly y: number;
  readonly width: number;
  readonly height: number;
}

/** What an operator has put in place. The rest is laid out automatically. */
export interface Plan {
  /** Without it, the plan was made on a map whose scale came from each row's two lowest numbers. */
  readonly version?: 2;
  readonly stage: Stage | null;
  readonly sections: readonly Placement[];
}

/** A hall's seats, best first. It never changes: an edit makes another, with another id. */
export interface Layout {
  readonly id: string;
  readonly seats: readonly Seat[];
  readonly plan: Plan;
  /** Each seat's place in `seats`, by its id. */
  readonly indexes: ReadonlyMap<string, number>;
}

export const emptyLayout: Layout = {
  id: "",
  seats: [],
  plan: { stage: null, sections: [] },
  indexes: new Map(),
};

export function seatNameOf({ id, section, row, number, kind }: SeatName): SeatName {
  return kind ? { id, section, row, number, kind } : { id, section, row, number };
}

export function layoutIdOf({ details }: Campaign<TicketingTypes>): string {
  return details.layoutId ?? emptyLayout.id;
}
