import type Type from "typebox";
import type { Static } from "typebox";
import type { NewRows, StockView } from "../../core/kind-rows.ts";
import type { State } from "../../core/rule.ts";
import type { SellingTypes } from "../../selling/rules/types.ts";
import type { Place } from "./rules/places.ts";
import type { SeatMap } from "./rules/seat-map.ts";
import type { TicketEntry } from "./rules/ticket-code.ts";
import type { ticketingRules } from "./schemas/tickets.ts";

export interface TicketingTypes {
  readonly rules: Static<Type.TObject<typeof ticketingRules>>;
  readonly details: SellingTypes["details"] & {
    readonly layoutId?: string;
    readonly admitted?: number;
  };
  readonly item: { readonly seated?: boolean };
  readonly order: { readonly places?: readonly Place[] };
  readonly tables: SellingTypes["tables"] & {
    readonly seatMap: StockView<SeatMap>;
    readonly tickets: NewRows<TicketEntry>;
  };
}

export type TicketingState = State<TicketingTypes>;
