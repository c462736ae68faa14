import type { Seat } from "../domain/ticketing/layout.ts";
import { seatIdOf } from "./new-seats.ts";

interface Block {
  readonly name: string;
  readonly item: string;
  readonly rows: number;
  readonly seatsPerRow: number;
  /** A number, or one or two capitals. */
  readonly firstRow: string;
  /** How many seats from the row's start each aisle is. An aisle skips a number. */
  readonly aislesAfter: readonly number[];
}

/** Best first: row by row from the front, and in each row from the middle outwards. */
export function generateSeats({
  name: section,
  item,
  rows,
  seatsPerRow,
  firstRow,
  aislesAfter,
}: Block): Seat[] {
  const aisles = [...new Set(aislesAfter)];
  const middle = (seatsPerRow + 1) / 2;
  const numbers = Array.from({ length: seatsPerRow }, (_, index) => index + 1)
    .sort((first, second) => Math.abs(first - middle) - Math.abs(second - middle))
    .map((place) => place + aisles.filter((aisle) => aisle < place).length);
  return Array.from({ length: rows }, (_, depth) => rowName(firstRow, depth)).flatMap((row) =>
    numbers.map((number) => ({
      id: seatIdOf({ section, row, number }),
      item,
      section,
      row,
      number,
    })),
  );
}

function rowName(first: string, depth: number): string {
  if (/^\d+$/.test(first)) return `${Number(first) + depth}`;
  let name = "";
  let rest = [...first].reduce((sum, letter) => sum * 26 + letter.charCodeAt(0) - 64, 0) + depth;
  for (; rest > 0; rest = Math.floor((rest - 1) / 26))
    name = String.fromCharCode(65 + ((rest - 1) % 26)) + name;
  return name;
}
