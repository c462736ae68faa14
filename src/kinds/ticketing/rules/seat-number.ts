/** A whole number, or text such as `12A` where the seat is lettered. */
export type SeatNumber = number | string;

export const maxSeatNumber = 1_000_000;

type Parts = readonly [prefix: string, digits: number, suffix: string];

/** One spelling for each: `"012"` is 12, and `"１２ A"` is `"12A"`. */
export function toSeatNumber(written: SeatNumber): SeatNumber {
  if (typeof written === "number") return written;
  const text = written
    .normalize("NFKC")
    .trim()
    .replace(/^0*(\d+)\s*(\p{L}*)$/u, "$1$2");
  return /^\d+$/.test(text) && Number(text) <= maxSeatNumber ? Number(text) : text;
}

function partsOf(number: SeatNumber): Parts {
  if (typeof number === "number") return ["", number, ""];
  const [, prefix = "", digits, suffix = ""] = /^(.*?)(\d*)(\D*)$/s.exec(number) ?? [];
  return [prefix.toUpperCase(), digits ? Number(digits) : -1, suffix.toUpperCase()];
}

/** As people count: 9, 12, 12A, 12B, 13. */
export function compareSeatNumbers(first: SeatNumber, second: SeatNumber): number {
  if (typeof first === "number" && typeof second === "number") return first - second;
  const [one, other] = [partsOf(first), partsOf(second)];
  for (const at of [0, 1, 2] as const)
    if (one[at] !== other[at]) return one[at] < other[at] ? -1 : 1;
  return 0;
}

/** How far a later number is from an earlier one. The next letter, as from 12 to 12A, is no distance. */
export function numbersApart(earlier: SeatNumber, later: SeatNumber): number {
  if (typeof earlier === "number" && typeof later === "number") return later - earlier;
  const [[prefix, digits, suffix], next] = [partsOf(earlier), partsOf(later)];
  if (prefix !== next[0]) return Number.POSITIVE_INFINITY;
  if (digits !== next[1]) return next[1] - digits;
  const isNextLetter = suffix === "" || next[2].charCodeAt(0) - suffix.charCodeAt(0) <= 1;
  return isNextLetter ? 0 : Number.POSITIVE_INFINITY;
}

export function isOdd(number: SeatNumber): boolean {
  return (typeof number === "number" ? number : partsOf(number)[1]) % 2 === 1;
}
