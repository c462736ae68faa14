import type { Random } from "../../../core/order-number.ts";

export const maxCuts = 1_000_000;

/** The first helps take this share of the discount between them, and the others the rest. */
export interface Curve {
  readonly firstHelps: number;
  readonly sharePercent: number;
}

/** The way down from a price. With no curve, every cut is alike on average. */
export interface CutTerms {
  readonly startPrice: number;
  readonly floorPrice: number;
  readonly cuts: number;
  readonly curve: Curve | null;
}

/** Why the discount cannot be split into cuts of at least one minor unit, if it cannot. */
export function faultOfCutTerms(
  cutTerms: CutTerms,
): { field: string; message: string } | undefined {
  const { startPrice, floorPrice, cuts, curve } = cutTerms;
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
  const first = firstShare(cutTerms, curve);
  return first < curve.firstHelps || discount - first < cuts - curve.firstHelps
    ? { field: "cuts", message: "must leave each help at least one minor unit under this curve" }
    : undefined;
}

/**
 * Each cut is made when its help arrives, so there is no plan to leak. It is half to one and a half
 * times what is left per help, and the last of a stretch takes exactly what remains of that stretch.
 */
export function nextCut(
  cutTerms: CutTerms,
  price: number,
  cutsMade: number,
  random: Random,
): number {
  const { startPrice, floorPrice, cuts, curve } = cutTerms;
  const [helpsLeft, endPrice] =
    curve && cutsMade < curve.firstHelps
      ? [curve.firstHelps - cutsMade, startPrice - firstShare(cutTerms, curve)]
      : [cuts - cutsMade, floorPrice];
  if (helpsLeft === 1) return price - endPrice;
  // One unit is set aside for each help. Rounding at random keeps small cuts fair on average.
  const spare = price - endPrice - helpsLeft;
  const divisor = 1000 * helpsLeft;
  return 1 + Math.floor((spare * (500 + random(1001)) + random(divisor)) / divisor);
}

/** One way that a whole bargain could go. */
export function sampleCuts(cutTerms: CutTerms, random: Random): number[] {
  let price = cutTerms.startPrice;
  return Array.from({ length: cutTerms.cuts }, (_, cutsMade) => {
    const cut = nextCut(cutTerms, price, cutsMade, random);
    price -= cut;
    return cut;
  });
}

function firstShare({ startPrice, floorPrice }: CutTerms, { sharePercent }: Curve): number {
  return Math.round(((startPrice - floorPrice) * sharePercent) / 100);
}
