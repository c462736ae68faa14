import { Spellings } from "../../sheets/spellings.ts";
import { type Layout, maxSeats, type Seat } from "./rules/layout.ts";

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
  const [sectionSpellings, rowSpellings] = [
    new Spellings(plainerPlace),
    new Spellings(plainerPlace),
  ];
  const rowsWithCoordinates = new Set<string>();
  const withoutCoordinates: { index: number; rowKey: string }[] = [];
  for (const [at, seat] of [...layout.seats, ...added].entries()) {
    const { id, section, row, number } = seat;
    const [index, rowKey] = [at - layout.seats.length, `${section}\0${row}`];
    const reject = (field: keyof Seat, message: string): unknown =>
      faults.push({ index, field, message });
    if (at === maxSeats) {
      reject("number", `is one seat more than the ${maxSeats} that a performance can have`);
      break;
    }
    const [otherSection, otherRow] = [
      sectionSpellings.rivalOf("", section),
      rowSpellings.rivalOf(section, row),
    ];
    if (otherSection !== undefined) reject("section", spelledTwice(section, otherSection));
    if (otherRow !== undefined) reject("row", spelledTwice(row, otherRow));
    const spot = `${rowKey}\0${typeof number === "string" ? number.toUpperCase() : number}`;
    if (spots.has(spot)) reject("number", `is there twice: ${section}, row ${row}, seat ${number}`);
    else if (ids.has(id)) reject("id", `is also another seat's: ${JSON.stringify(id)}`);
    if ((seat.x === undefined) !== (seat.y === undefined))
      reject(seat.x === undefined ? "x" : "y", "is needed too: give both coordinates or neither");
    else if (seat.x !== undefined) rowsWithCoordinates.add(rowKey);
    else if (index >= 0 && seat.column === undefined) withoutCoordinates.push({ index, rowKey });
    if (!sections.has(section) && sections.size === maxSections)
      reject("section", `is one more than the ${maxSections} that a hall can have`);
    ids.add(id);
    spots.add(spot);
    sections.add(section);
    if (at % 5000 === 4999) yield;
  }
  // One such seat would make its whole row go by numbers, which do not show where the aisles are.
  for (const { index, rowKey } of withoutCoordinates) {
    if (rowsWithCoordinates.has(rowKey))
      faults.push({ index, field: "x", message: "is needed, since others in this row have one" });
  }
  return faults;
}

/** Two spellings of one name would let the same seat be sold twice. */
function plainerPlace(name: string): string {
  return name.replace(/排$/, "").replace(/(?<!\d)0+(?=\d)/g, "");
}

function spelledTwice(name: string, other: string): string {
  return `is ${JSON.stringify(name)}, but other seats have ${JSON.stringify(other)}. Spell both alike, or plainly apart`;
}
