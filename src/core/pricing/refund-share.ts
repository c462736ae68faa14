import { portionOf, sum } from "./arithmetic.ts";

export interface PaidLine {
  readonly quantity: number;
  readonly unitPrice: number;
  /** With its share of the charges. Unset if there are none. */
  readonly total?: number | undefined;
  readonly refunded?: number | undefined;
}

export function totalOf({ total, quantity, unitPrice }: PaidLine): number {
  return total ?? quantity * unitPrice;
}

/** What the first so many units of a line cost. Rounding is carried on, so all of them cost its total. */
export function worthOf(line: PaidLine, units: number): number {
  return portionOf(totalOf(line), units, line.quantity);
}

export interface RefundBasis {
  readonly lines: readonly PaidLine[];
  /** The order's amount, less all that has been refunded. */
  readonly left: number;
  readonly keepsShipping: boolean;
}

/** The money for so many more units of each line. Shipping goes back with the last unit, unless it is kept. */
export function refundFor(
  { lines, left, keepsShipping }: RefundBasis,
  units: readonly number[],
): number {
  const after = lines.map(({ refunded = 0 }, index) => refunded + (units[index] ?? 0));
  if (!keepsShipping && lines.every(({ quantity }, index) => after[index] === quantity))
    return left;
  const shares = lines.map(
    (line, index) => worthOf(line, after[index] as number) - worthOf(line, line.refunded ?? 0),
  );
  return Math.min(sum(shares), left);
}
