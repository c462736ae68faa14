// Money is whole minor units. These never round through a fraction, so sums are exact.

export const million = 1_000_000;

export function sum(values: readonly number[]): number {
  let total = 0;
  for (const value of values) total += value;
  return total;
}

/** `amount` × `part` ÷ `whole`, rounded down. None of them is negative. */
export function portionOf(amount: number, part: number, whole: number): number {
  const product = amount * part;
  return Number.isSafeInteger(product)
    ? (product - (product % whole)) / whole
    : Number((BigInt(amount) * BigInt(part)) / BigInt(whole));
}

/** As `portionOf`, with a half rounded up. */
export function roundedPortionOf(amount: number, part: number, whole: number): number {
  return Math.ceil(portionOf(amount, 2 * part, whole) / 2);
}

/** Divides an amount in proportion to the weights. The shares add up to it, unless every weight is 0. */
export function spread(amount: number, weights: readonly number[]): number[] {
  const whole = sum(weights) || 1;
  let [weighed, given] = [0, 0];
  return weights.map((weight) => {
    weighed += weight;
    const share = portionOf(amount, weighed, whole) - given;
    given += share;
    return share;
  });
}
