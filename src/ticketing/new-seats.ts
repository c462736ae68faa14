import { type Layout, maxSeats, type Seat } from "../domain/ticketing/layout.ts";

export const maxSections = 2000;

export interface SeatFault {
  /** Among the new seats. */
  readonly index: number;
  readonly field: keyof Seat;
  readonly message: string;
}

export function seatIdOf({ section, row, number }: Omit<Seat, "id" | "item">): string {
  return `${section}-${row}-${number}`;
}

/** What keeps these seats from joining a layout. */
export function* findSeatFaults(
  layout: Layout,
  added: readonly Seat[],
): Generator<void, SeatFault[]> {
  const faults: SeatFault[] = [];
  const [ids, spots, sections] = [new Set<string>(), new Set<string>(), new Set<string>()];
  for (const [at, seat] of [...layout.seats, ...added].entries()) {
    const { id, section, row, number } = seat;
    const reject = (field: keyof Seat, message: string): unknown =>
      faults.push({ index: at - layout.seats.length, field, message });
    if (at === maxSeats) {
      reject("number", `is one seat more than the ${maxSeats} that a performance can have`);
      break;
    }
    const spot = `${section}\0${row}\0${number}`;
    if (spots.has(spot)) reject("number", `is there twice: ${section}, row ${row}, seat ${number}`);
    else if (ids.has(id)) reject("id", `is also another seat's: ${JSON.stringify(id)}`);
    if ((seat.x === undefined) !== (seat.y === undefined))
      reject(seat.x === undefined ? "x" : "y", "is needed too: give both coordinates or neither");
    if (!sections.has(section) && sections.size === maxSections)
      reject("section", `is one more than the ${maxSections} that a hall can have`);
    ids.add(id);
    spots.add(spot);
    sections.add(section);
    if (at % 5000 === 4999) yield;
  }
  return faults;
}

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
