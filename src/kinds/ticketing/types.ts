import type Type from "typebox";
import type { Static } from "typebox";
import type { Journal } from "../../core/journal.ts";
import type { NewRows, StockView } from "../../core/kind-rows.ts";
import type { State } from "../../core/rule.ts";
import type { SellingTypes } from "../../selling/rules/types.ts";
import type { Sale, Tender } from "./rules/box-office/sale.ts";
import type { OfflineScan } from "./rules/offline-scan.ts";
import type { Place } from "./rules/places.ts";
import type { Receipt } from "./rules/received.ts";
import type { SeatMap } from "./rules/seat-map.ts";
import type { TicketEntry } from "./rules/ticket-code.ts";
import type { Transfer } from "./rules/transfer.ts";
import type { ticketingRules } from "./schemas/tickets.ts";

export interface TicketingTypes {
  readonly rules: Static<Type.TObject<typeof ticketingRules>>;
  readonly details: SellingTypes["details"] & {
    readonly movedAt?: number;
    readonly layoutId?: string;
    readonly admitted?: number;
    /** Set by the first offer, so that other performances' orders never look for tickets received. */
    readonly hasTransfers?: true;
  };
  readonly item: { readonly seated?: boolean };
  readonly order: {
    readonly places?: readonly Place[];
    readonly transfers?: readonly Transfer[];
    readonly boxOffice?: Tender;
  };
  readonly tables: SellingTypes["tables"] & {
    readonly seatMap: StockView<SeatMap>;
    readonly boxOfficeSales: Journal<Sale>;
    readonly tickets: NewRows<TicketEntry>;
    readonly receipts: Journal<Receipt>;
    readonly scans: Journal<OfflineScan>;
    readonly doorChanges: object;
  };
}

export type TicketingState = State<TicketingTypes>;
