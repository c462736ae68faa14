import type { Random } from "../../../core/order-number.ts";

export const maxCuts = 1_000_000;

/** The first helps take this share of the discount between them, and the others the rest. */
export interface Curve {
  readonly firstHelps: number;
  readonly sharePercent: number;
}

/** The way down from a price. With no curve, every cut is alike on average. */
export interface Descent {
  readonly startPrice: number;
  readonly floorPrice: number;
  readonly cuts: number;
  readonly curve: Curve | null;
}

/** Why the discount cannot be split into cuts of at least one minor unit, if it cannot. */
export function faultOfDescent(descent: Descent): { field: string; message: string } | undefined {
  const { startPrice, floorPrice, cuts, curve } = descent;
  const discount = startPrice - floorPrice;
  if (discount < 1) return { field: "floorPrice", message: "must be below the price" };
  if (cuts > discount) {
    return {
      field: "cuts",
      message: `must be at most ${discount}: each cuts at least one minor unit`,
    };
  }
  if (!curve) return undefined;
  if (curve.firstHelps >= cuts) {
    return {
      field: "cuts",
      message: `must be more than the curve's first ${curve.firstHelps} helps`,
    };
  }
  const first = firstShare(descent, curve);
  return first < curve.firstHelps || discount - first < cuts - curve.firstHelps
    ? { field: "cuts", message: "must leave each help at least one minor unit under this curve" }
    : undefined;
}

/**
 * Each cut is made when its help arrives, so there is no plan to leak. It is half to one and a half
 * times what is left per help, and the last of a stretch takes exactly what remains of that stretch.
 */
export function nextCut(descent: Descent, price: number, cutsMade: number, random: Random): number {
  const { startPrice, floorPrice, cuts, curve } = descent;
  const [helpsLeft, endPrice] =
    curve && cutsMade < curve.firstHelps
      ? [curve.firstHelps - cutsMade, startPrice - firstShare(descent, curve)]
      : [cuts - cutsMade, floorPrice];
  if (helpsLeft === 1) return price - endPrice;
  // One unit is set aside for each help. Rounding at random keeps small cuts fair on average.
  const spare = price - endPrice - helpsLeft;
  const divisor = 1000 * helpsLeft;
  return 1 + Math.floor((spare * (500 + random(1001)) + random(divisor)) / divisor);
}

/** One way that a whole bargain could go. */
export function sampleCuts(descent: Descent, random: Random): number[] {
  let price = descent.startPrice;
  return Array.from({ length: descent.cuts }, (_, cutsMade) => {
    const cut = nextCut(descent, price, cutsMade, random);
    price -= cut;
    return cut;
  });
}

function firstShare({ startPrice, floorPrice }: Descent, { sharePercent }: Curve): number {
  return Math.round(((startPrice - floorPrice) * sharePercent) / 100);
}
