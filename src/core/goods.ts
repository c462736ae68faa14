import type { Campaign, Instant } from "./campaign.ts";
import type { Change } from "./change.ts";
import type { KindTypes } from "./kind-types.ts";
import { type Actor, type Order, unrefundedLines } from "./order.ts";
import { type Refusal, refuseField } from "./refusal.ts";
import type { State } from "./rule.ts";
import { type Line, mergeByPrice, refuseNamedUnits, type StockState, unitsOf } from "./stock.ts";

/** Some or all of what an order has. */
export interface Portion {
  readonly lines: readonly Line[];
  /** Which pieces, where the order tells them apart. */
  readonly pieces?: readonly number[];
}

/** Why refunded units stay off sale, unless an operator says otherwise. */
export const writeOffReasons = ["fulfilled", "used", "blocked"] as const;
export type WriteOffReason = (typeof writeOffReasons)[number];

/** Units that a refund treats alike. With no `writeOff`, they can be sold again. */
interface RefundGroup extends Portion {
  readonly writeOff: WriteOffReason | null;
}

/** How a refund names a part of an order. */
export interface PartRequest {
  /** `item` is empty on a line that names only seats. */
  readonly lines?: readonly Line[] | undefined;
  /** Single pieces, by whatever names the kind gives them. */
  readonly pieceNames?: readonly string[] | undefined;
}

/** Hooks by which the shared rules move what an order has besides quantities, such as seats. */
export interface Goods<Types extends KindTypes = KindTypes> {
  /** Asks for what moving this order reads, besides its items. */
  need?(state: State<Types>, order: Order<Types>): void;
  whole(order: Order<Types>): Portion;
  /** The portion that a refund request names, or the whole order if it names nothing. */
  part(
    state: State<Types>,
    order: Order<Types>,
    request: PartRequest,
    by: Actor,
  ): Portion | Refusal;
  /** Divides a portion by whether it can be sold again. No group is empty. */
  groupForRefund(order: Order<Types>, portion: Portion): RefundGroup[];
  /** What else changes when a portion moves. A `to` of null takes it out of the campaign. */
  follow(
    state: State<Types>,
    order: Order<Types>,
    portion: Portion,
    from: StockState,
    to: StockState | null,
  ): { order: Order; changes: readonly Change[] };
  /** Why the order takes no money, whatever its status. */
  refusePayment?(order: Order<Types>, state: State<Types>): Refusal | undefined;
  /** Whether an operator made the hold, so that its lapsing does not count against its owner. */
  isHeldByOperator?(order: Order<Types>): boolean;
  /** For goods that change hands: what someone has from other people's orders counts against their limits. */
  readonly received?: {
    need(state: State<Types>, userId: string): void;
    /** Their items have been loaded. */
    read(state: State<Types>, userId: string): readonly Line[];
  };
  /** From when they are of no use, as tickets are once the performance has begun. */
  usableUntil?(campaign: Campaign<Types>): Instant;
  needRevival(state: State<Types>, order: Order<Types>): void;
  /** Why a late payment cannot get the order's pieces back after its hold has ended. */
  refuseRevival(state: State<Types>, order: Order<Types>): Refusal | undefined;
}

/** Units that are all alike. */
export const countedGoods: Goods = {
  whole: (order) => ({ lines: unrefundedLines(order) }),
  part(_state, order, { lines }) {
    const named = lines && refuseNamedUnits(lines);
    if (named) return named;
    const left = unrefundedLines(order);
    const wanted = lines ? mergeByPrice(withPriceTypes(order, lines)) : left;
    return refuseBeyond(left, wanted) ?? { lines: wanted };
  },
  groupForRefund: ({ status }, portion) => [
    { ...portion, writeOff: status === "fulfilled" ? "fulfilled" : null },
  ],
  follow: (_state, order) => ({ order, changes: [] }),
  needRevival(): void {},
  refuseRevival: () => undefined,
};

/** A refund need not name the price type of an item that the order has at only one. */
export function withPriceTypes(order: Pick<Order, "lines">, lines: readonly Line[]): Line[] {
  return lines.map((line) => {
    const [only, ...others] = order.lines.filter(({ item }) => item === line.item);
    const priceType = line.priceType ?? (others.length === 0 ? only?.priceType : undefined);
    return priceType === undefined ? line : { ...line, priceType };
  });
}

export function refuseBeyond(left: readonly Line[], wanted: readonly Line[]): Refusal | undefined {
  const over = wanted.find((line) => line.quantity > unitsOf(left, line));
  if (!over) return undefined;
  const type = over.priceType === undefined ? "" : ` at ${JSON.stringify(over.priceType)}`;
  const asked = `${over.quantity} of ${JSON.stringify(over.item)}${type}`;
  return refuseField(
    "lines",
    `ask for ${asked}, but the order has ${unitsOf(left, over)} left to refund`,
  );
}
