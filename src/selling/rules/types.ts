import type { Instant } from "../../core/campaign.ts";
import type { Change } from "../../core/change.ts";
import type { Counter, CounterQuery } from "../../core/counters.ts";
import type { Journal } from "../../core/journal.ts";
import type { KeyedRows } from "../../core/keyed-rows.ts";
import type { Pages } from "../../core/kind-rows.ts";
import type { Order } from "../../core/order.ts";
import type { Refusal } from "../../core/refusal.ts";
import type { Acceptance, CrowdRule, State } from "../../core/rule.ts";
import type { OrderTerms, PlaceOrder } from "../../core/rules/new-order.ts";
import type { Line } from "../../core/stock.ts";
import type { Ballot } from "./lists/ballot.ts";
import type { Entry, EntryHead, Mark } from "./lists/entry.ts";
import type { Queue } from "./lists/queue.ts";
import type { CodeLot, PromoCode } from "./promo-codes.ts";
import type { ReminderCounts } from "./reminders.ts";

/** What a kind that uses this folder has, besides its own. */
export interface SellingTypes {
  readonly rules: object;
  readonly details: {
    readonly codeLots?: readonly CodeLot[];
    /** The one lot that is being stored. Its codes count for nothing until it is finished. */
    readonly pendingLot?: number | null;
    readonly ballot?: Ballot;
    readonly reminders?: ReminderCounts;
    /** How far the telling of an opening has come. `after` is null once it is over. */
    readonly reminding?: { readonly opensAt: Instant; readonly after: string | null } | undefined;
  };
  readonly item: object;
  readonly order: object;
  readonly tables: {
    readonly promoCodes: KeyedRows<PromoCode>;
    /** Grouped by person. */
    readonly entries: Journal<Entry>;
    readonly queue: Queue;
    readonly entryPages: Pages<EntryQuery, EntryHead>;
    readonly counterPages: Pages<CounterQuery, Counter>;
  };
}

/** Entries in the order of entering, after this position. */
export interface EntryQuery {
  readonly after: number;
  readonly limit: number;
}

export type SellingState = State<SellingTypes>;

/** How a kind turns a request into an order. */
export interface Seller<Input extends PlaceOrder, Types extends SellingTypes> {
  /** Its own rule, which knows nothing of codes. */
  readonly placeOrder: CrowdRule<Input, Order, Types>;
  /** Whether an item can be made before its units are, as a tier is before its seats. */
  readonly getsStockLater?: boolean;
  /** The lines with their items, as far as they are known. It asks for what tells that. */
  itemsOn(state: State<Types>, lines: readonly Line[]): readonly Line[];
  /** The lines with their items, or what is wrong with them. */
  readLines(state: State<Types>, lines: readonly Line[]): readonly Line[] | Refusal;
  /** Why this person cannot have these lines, whatever the hours and the stock. */
  refuseBuyer(state: State<Types>, input: Input): Refusal | undefined;
  /** Makes the order, if the stock allows. Its lines name no seats. */
  take(
    state: State<Types>,
    input: Input,
    terms?: Omit<OrderTerms, "lines">,
  ): Acceptance<Order> | Refusal;
  maySplit?(input: Input): boolean;
  marksOf?(input: Input): Mark[];
}

/** Work that a campaign does by itself, in steps of bounded size. All its items are loaded. */
export interface DueWork<Types extends SellingTypes = SellingTypes> {
  dueAt(state: State<Types>): Instant | null;
  need(state: State<Types>): void;
  run(state: State<Types>): Iterable<Change>;
}
