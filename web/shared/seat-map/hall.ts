import { type Area, areaAround, type Point, SeatGrid } from "./seat-grid.ts";
import { isTaken, type Layout, type Seat, type SeatKind, seatKinds } from "./seats.ts";

export interface Section {
  readonly name: string;
  /** Each row's seats, as indexes into the layout, from one end to the other. */
  readonly rows: ReadonlyMap<string, readonly number[]>;
  readonly size: number;
  readonly area: Area;
  /** Among the seats, even where the section is curved. */
  readonly middle: Point;
}

/** A layout, arranged for drawing and for looking seats up. */
export interface Hall extends Pick<Layout, "stage" | "seats"> {
  readonly sections: readonly Section[];
  readonly indexes: ReadonlyMap<string, number>;
  /** The kinds of seat that it has. */
  readonly kinds: readonly SeatKind[];
  readonly grid: SeatGrid;
  readonly area: Area;
}

const halls = new WeakMap<Layout, Hall>();

/** Worked out once for each layout, which must not be reactive. */
export function hallOf(layout: Layout): Hall {
  const hall = halls.get(layout) ?? arrange(layout);
  halls.set(layout, hall);
  return hall;
}

export function countFree({ rows }: Section, taken: Uint8Array): number {
  let free = 0;
  for (const row of rows.values()) {
    for (const index of row) if (!isTaken(taken, index)) free++;
  }
  return free;
}

/** The sections, cut down to their seats of one kind. Companion seats go with wheelchair spaces. */
export function sectionsWith({ sections, seats }: Hall, kind: SeatKind): Section[] {
  const wanted = kind === "wheelchair" ? [kind, "companion"] : [kind];
  const isWanted = (index: number): boolean => wanted.includes(seats[index]?.kind ?? "");
  return sections.flatMap((section) => {
    const rows = [...section.rows]
      .map(([name, row]) => [name, row.filter(isWanted)] as const)
      .filter(([, row]) => row.length > 0);
    return rows.length > 0 ? { ...section, rows: new Map(rows) } : [];
  });
}

function arrange({ stage, seats }: Layout): Hall {
  const indexes = new Map<string, number>();
  const named = new Map<string, Map<string, number[]>>();
  seats.forEach((seat, index) => {
    const rows = named.get(seat.section) ?? new Map<string, number[]>();
    const row = rows.get(seat.row) ?? [];
    if (row.push(index) === 1) named.set(seat.section, rows.set(seat.row, row));
    indexes.set(seat.id, index);
  });
  const stageCorners = [-0.5, 0.5].map((side) => ({
    x: stage.x + side * stage.width,
    y: stage.y + side * stage.height,
  }));
  return {
    stage,
    seats,
    indexes,
    sections: [...named].map(([name, rows]) => toSection(name, rows, seats)),
    kinds: seatKinds.filter((kind) => seats.some((seat) => seat.kind === kind)),
    grid: new SeatGrid(seats),
    area: areaAround([...seats, ...stageCorners], 2),
  };
}

function toSection(name: string, rows: Map<string, number[]>, seats: readonly Seat[]): Section {
  const seatAt = (index: number): Seat => seats[index] as Seat;
  for (const row of rows.values()) row.sort((a, b) => seatAt(a).column - seatAt(b).column);
  const own = [...rows.values()].flat().map(seatAt);
  const mean = (axis: keyof Point): number =>
    own.reduce((sum, seat) => sum + seat[axis], 0) / own.length;
  const centre = { x: mean("x"), y: mean("y") };
  const distanceTo = ({ x, y }: Point): number => (x - centre.x) ** 2 + (y - centre.y) ** 2;
  const closest = own.reduce((best, seat) => (distanceTo(seat) < distanceTo(best) ? seat : best));
  const middle = distanceTo(closest) < 2 ? centre : closest;
  return { name, rows, size: own.length, area: areaAround(own, 1), middle };
}
