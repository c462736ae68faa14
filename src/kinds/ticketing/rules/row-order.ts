import type { Seat } from "./layout.ts";
import { compareSeatNumbers, isOdd, numbersApart } from "./seat-number.ts";

/** Seats of one row whose positions are known in the same way, from one end to the other. */
export interface Stretch {
  readonly by: "coordinates" | "column" | "number";
  /** In the layout. */
  readonly indexes: readonly number[];
  /** From each seat to the next, in the unit of `by`. */
  readonly distances: readonly number[];
}

type Measure = (first: Seat, second: Seat) => number;

const measures: Record<Stretch["by"], Measure> = {
  coordinates: ({ x = 0, y = 0 }, { x: toX = 0, y: toY = 0 }) =>
    Math.sqrt((toX - x) ** 2 + (toY - y) ** 2),
  column: ({ column = 0 }, { column: next = 0 }) => next - column,
  number: (first, second) => numbersApart(first.number, second.number),
};

/** Puts a row's seats in the order in which they stand. */
export function orderRow(seats: readonly Seat[], row: readonly number[]): Stretch[] {
  const at = (index: number): Seat => seats[index] as Seat;
  function stretch(by: Stretch["by"], indexes: readonly number[]): Stretch {
    const distances = indexes
      .slice(1)
      .map((index, before) => measures[by](at(indexes[before] as number), at(index)));
    return { by, indexes, distances };
  }

  const generated = row
    .filter((index) => at(index).column !== undefined)
    .sort((first, second) => measures.column(at(second), at(first)));
  const given = row
    .filter((index) => at(index).column === undefined)
    .sort((first, second) => compareSeatNumbers(at(first).number, at(second).number));
  // Seats that are all at one point, as a column of zeros puts them, have no position.
  const hasCoordinates =
    given.every((index) => at(index).x !== undefined) &&
    given.some((index) => measures.coordinates(at(given[0] as number), at(index)) > 0);
  const rest = hasCoordinates
    ? shortest(likelyOrders(given, at).map((order) => stretch("coordinates", order)))
    : stretch("number", given);
  return [stretch("column", generated), rest].filter(({ indexes }) => indexes.length > 0);
}

/**
 * Sorting along a line suits any numbering, but not a horseshoe or a round table. Those are
 * numbered straight through, or with odd and even seats from the middle or from the ends.
 */
function likelyOrders(byNumber: readonly number[], at: (index: number) => Seat): number[][] {
  const odd = byNumber.filter((index) => isOdd(at(index).number));
  const even = byNumber.filter((index) => !isOdd(at(index).number));
  const farthestFrom = (from: Seat): Seat =>
    byNumber
      .map(at)
      .reduce((far, seat) =>
        measures.coordinates(from, seat) > measures.coordinates(from, far) ? seat : far,
      );
  const end = farthestFrom(at(byNumber[0] as number));
  const start = farthestFrom(end);
  const [across, down] = [Number(end.x) - Number(start.x), Number(end.y) - Number(start.y)];
  const along = (index: number): number =>
    Number(at(index).x) * across + Number(at(index).y) * down;
  return [
    [...byNumber],
    byNumber.toSorted((first, second) => along(first) - along(second)),
    odd.toReversed().concat(even),
    odd.concat(even.toReversed()),
  ];
}

function shortest(stretches: readonly Stretch[]): Stretch {
  const lengths = stretches.map(({ distances }) => distances.reduce((sum, each) => sum + each, 0));
  return stretches[lengths.indexOf(Math.min(...lengths))] as Stretch;
}
