import { seatIdOf } from "./new-seats.ts";
import type { Seat } from "./rules/layout.ts";

export const numberings = ["consecutive", "odd", "even", "odd_even"] as const;

interface Block {
  readonly name: string;
  readonly item: string;
  readonly rows: number;
  readonly seatsPerRow: number;
  /** A number, or one or two capitals. */
  readonly firstRow?: string;
  /** How many seats each aisle is from the side that `numberFrom` names. */
  readonly aislesAfter?: readonly number[];
  /** `odd_even` counts outwards from the middle, with the odd seats on the side of `numberFrom`. */
  readonly numbering?: (typeof numberings)[number];
  /** As one faces the stage. */
  readonly numberFrom?: "left" | "right";
}

/** Best first: row by row from the front, and in each row from the middle outwards. */
export function generateSeats(block: Block, existing: readonly Seat[] = []): Seat[] {
  const { name: section, item, rows, seatsPerRow, firstRow = "1" } = block;
  const { numbering = "consecutive", numberFrom = "left" } = block;
  const aisles = [...new Set(block.aislesAfter)].filter((aisle) => aisle < seatsPerRow);
  const width = seatsPerRow + aisles.length;
  // Seats that join a generated row stand to its right, beyond an aisle.
  const start = existing.reduce(
    (last, seat) => (seat.section === section ? Math.max(last, (seat.column ?? -1) + 1) : last),
    0,
  );
  // Such rows need no columns, and so can take imported seats, such as 12A, between their own.
  const numbersTell =
    numbering === "consecutive" && numberFrom === "left" && aisles.length < seatsPerRow - 1;
  const [middle, odds] = [(seatsPerRow + 1) / 2, Math.ceil(seatsPerRow / 2)];
  const places = Array.from({ length: seatsPerRow }, (_, index) => index + 1)
    .sort((first, second) => Math.abs(first - middle) - Math.abs(second - middle))
    .map((place) => {
      const withAisles = place + aisles.filter((aisle) => aisle < place).length;
      const number = {
        consecutive: withAisles,
        odd: 2 * place - 1,
        even: 2 * place,
        odd_even: place <= odds ? 2 * (odds - place) + 1 : 2 * (place - odds),
      }[numbering];
      const column = start + (numberFrom === "left" ? withAisles : width + 1 - withAisles);
      return numbersTell ? { number } : { number, column };
    });
  return Array.from({ length: rows }, (_, depth) => rowName(firstRow, depth)).flatMap((row) =>
    places.map((place) => ({
      id: seatIdOf({ section, row, number: place.number }),
      item,
      section,
      row,
      ...place,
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
