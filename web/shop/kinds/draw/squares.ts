/** A prize's key, no prize, or all the prizes that have no square of their own. */
export type Square =
  { kind: "prize"; key: string } | { kind: "nothing" } | { kind: "others"; count: number };

export const squareCount = 8;

const nothing: Square = { kind: "nothing" };

/** The ring around the button, clockwise. Any draw can lose, so one square is always no prize. */
export function squaresOf(keys: readonly string[]): Square[] {
  const prizes = keys.map((key): Square => ({ kind: "prize", key }));
  if (keys.length >= squareCount) {
    const shown = squareCount - 2;
    return [...prizes.slice(0, shown), { kind: "others", count: keys.length - shown }, nothing];
  }
  // Spread out, and never repeated, which would make a prize look likelier.
  const squares = Array<Square>(squareCount).fill(nothing);
  prizes.forEach((prize, index) => {
    squares[Math.floor((index * squareCount) / keys.length)] = prize;
  });
  return squares;
}

/** Where a result lands. The roll picks among squares of no prize, so no near miss is staged. */
export function squareOf(
  squares: readonly Square[],
  { prize, roll }: { prize: string | null; roll: number },
): number {
  if (prize === null) {
    const blanks = squares.flatMap(({ kind }, index) => (kind === "nothing" ? [index] : []));
    return blanks[roll % blanks.length] ?? -1;
  }
  const own = squares.findIndex((square) => square.kind === "prize" && square.key === prize);
  return own >= 0 ? own : squares.findIndex(({ kind }) => kind === "others");
}
