import type { Seat } from "./layout.ts";
import { orderRow, type Stretch } from "./row-order.ts";

/** Which seats are side by side. Best-available and the map both follow it. */
export interface Adjacency {
  /** By section and then by row: indexes in the layout, from one end of the row to the other. */
  readonly sections: ReadonlyMap<string, ReadonlyMap<string, readonly number[]>>;
  /** Each seat's place along its row. Adjacent seats differ by one, and an aisle skips one. */
  readonly columns: Int32Array;
  /** The usual distance between neighbours, in the unit of the coordinates. */
  readonly pitch: number;
}

/** In seat steps: below 1.5 (a gap of half a seat), and above 1.41 (a diagonal step on a grid). */
const widestNeighbour = 1.45;
/** A row's spacing may exceed its section's by this factor, which is too little to hide a missing seat. */
const roomiestRow = 1.3;
/** With fewer distances than this, an aisle cannot be told from the step. */
const enoughDistances = 3;
const seatsPerStep = 4000;

const known = new WeakMap<readonly Seat[], Adjacency>();

export function adjacencyOf(seats: readonly Seat[]): Adjacency {
  const steps = findAdjacency(seats);
  for (;;) {
    const step = steps.next();
    if (step.done) return step.value;
  }
}

/** Worked out once for each layout. Its steps are short, and the caller may pause between them. */
export function* findAdjacency(seats: readonly Seat[]): Generator<void, Adjacency> {
  const found = known.get(seats);
  if (found) return found;
  const sections = groupByRow(seats);
  const ordered = new Map<number[], Stretch[]>();
  let unpaused = seatsPerStep;
  for (const row of [...sections.values()].flatMap((rows) => [...rows.values()])) {
    if (unpaused >= seatsPerStep) yield;
    unpaused = (unpaused % seatsPerStep) + row.length;
    ordered.set(row, orderRow(seats, row));
  }
  yield;
  const pitch = pitchOf([...ordered.values()].flat()) ?? 1;
  const columns = new Int32Array(seats.length);
  for (const rows of sections.values()) {
    const reachIn = reachOf(
      [...rows.values()].flatMap((row) => ordered.get(row) ?? []),
      pitch,
    );
    for (const row of rows.values()) {
      let [place, column] = [0, -1];
      for (const stretch of ordered.get(row) ?? []) {
        const reach = reachIn(stretch);
        stretch.indexes.forEach((index, at) => {
          column += at > 0 && (stretch.distances[at - 1] as number) <= reach ? 1 : 2;
          columns[index] = column;
          row[place++] = index;
        });
      }
    }
  }
  const adjacency = { sections, columns, pitch };
  known.set(seats, adjacency);
  return adjacency;
}

function groupByRow(seats: readonly Seat[]): Map<string, Map<string, number[]>> {
  const sections = new Map<string, Map<string, number[]>>();
  seats.forEach((seat, index) => {
    const rows = sections.get(seat.section) ?? new Map<string, number[]>();
    const row = rows.get(seat.row) ?? [];
    if (row.push(index) === 1) sections.set(seat.section, rows.set(seat.row, row));
  });
  return sections;
}

/** How far apart neighbours can be in each stretch of a section. A short one goes by the others. */
function reachOf(section: readonly Stretch[], hallPitch: number): (stretch: Stretch) => number {
  const isLong = ({ distances }: Stretch): boolean => distances.length >= enoughDistances;
  const pitch =
    pitchOf(section.filter(isLong)) ??
    Math.min(pitchOf(section) ?? hallPitch, hallPitch * roomiestRow);
  const countsByOnes = section.some(
    ({ by, distances }) => by === "number" && distances.includes(1),
  );
  return (stretch) => {
    const { by, distances } = stretch;
    if (by === "column") return 1;
    if (by === "number")
      return (distances.length > 1 ? distances.includes(1) : countsByOnes) ? 1 : 2;
    return widestNeighbour * Math.min(stepOf(stretch), pitch * (isLong(stretch) ? roomiestRow : 1));
  };
}

/** The lower quartile, so that neither many aisles nor one pair of close seats sets it. */
function stepOf({ distances }: Stretch): number {
  const sorted = Float64Array.from(distances.filter((distance) => distance > 0)).sort();
  return sorted[(sorted.length - 1) >> 2] as number;
}

/** The median step of the rows that have coordinates. */
function pitchOf(stretches: readonly Stretch[]): number | undefined {
  const steps = stretches.filter(({ by }) => by === "coordinates").map(stepOf);
  return Float64Array.from(steps).sort()[(steps.length - 1) >> 1];
}
