import { planToScale } from "./plan-scale.ts";
import { type Adjacency, findAdjacency } from "./rules/adjacency.ts";
import type { Layout, Placement, Seat, Stage } from "./rules/layout.ts";

/** All in seat widths, with y running away from the stage. */
export interface Drawing {
  readonly stage: Stage;
  readonly sections: readonly DrawnSection[];
  /** In the layout's order. */
  readonly xs: Float64Array;
  readonly ys: Float64Array;
  readonly columns: Adjacency["columns"];
}

interface DrawnSection extends Placement {
  readonly width: number;
  readonly height: number;
}

interface Shape {
  readonly name: string;
  /** Each seat's index in the layout, and where it is. */
  readonly points: readonly Point[];
  readonly box: Stage;
  /** Whether the points came with the seats, and so say where in the hall the section is. */
  readonly isGiven: boolean;
}

type Point = readonly [index: number, x: number, y: number];
type Rows = ReadonlyMap<string, readonly number[]>;

const rowDepth = 1.3;
const walkway = 3;

/** Works out where each seat is. Its steps are short, and the caller may pause between them. */
export function* draw(layout: Layout): Generator<void, Drawing> {
  const { seats } = layout;
  const adjacency = yield* findAdjacency(seats);
  const plan = planToScale(layout, adjacency);
  const shapes: Shape[] = [];
  for (const [name, rows] of adjacency.sections) {
    shapes.push(shapeOf(name, rows, seats, adjacency));
    if (shapes.length % 50 === 0) yield;
  }
  const placed = place(shapes, plan.sections);
  const [xs, ys] = [new Float64Array(seats.length), new Float64Array(seats.length)];
  for (const [at, { points, box }] of shapes.entries()) {
    const { x, y, angle } = placed[at] as DrawnSection;
    const [cos, sin] = [Math.cos((angle * Math.PI) / 180), Math.sin((angle * Math.PI) / 180)];
    for (const [index, pointX, pointY] of points) {
      xs[index] = x + (pointX - box.x) * cos - (pointY - box.y) * sin;
      ys[index] = y + (pointX - box.x) * sin + (pointY - box.y) * cos;
    }
  }
  const { columns } = adjacency;
  return { stage: plan.stage ?? stageBefore(placed), sections: placed, xs, ys, columns };
}

/** Files give coordinates in any unit. The usual distance between neighbours is one seat width. */
function shapeOf(
  name: string,
  rows: Rows,
  seats: readonly Seat[],
  { pitch, columns }: Adjacency,
): Shape {
  const all = [...rows.values()].flat();
  const isGiven = all.every((index) => seats[index]?.x !== undefined);
  const points = isGiven
    ? all.map((index): Point => {
        const { x = 0, y = 0 } = seats[index] as Seat;
        return [index, x / pitch, y / pitch];
      })
    : frontToBack([...rows.keys()]).flatMap((row, depth) =>
        centredRow(rows.get(row) ?? [], columns, depth),
      );
  return {
    name,
    points,
    isGiven,
    box: boxAround(points.map(([, x, y]) => ({ x, y, width: 1, height: 1 }))),
  };
}

function centredRow(row: readonly number[], columns: Int32Array, depth: number): Point[] {
  const columnOf = (index = 0): number => columns[index] as number;
  const middle = (columnOf(row[0]) + columnOf(row.at(-1))) / 2;
  return row.map((index) => [index, columnOf(index) - middle, depth * rowDepth]);
}

/** By number, or from A to Z and on to AA. Rows that are named otherwise stay in the order given. */
function frontToBack(names: string[]): string[] {
  const numberOf = (name: string): number => Number(/^\D*(\d+)\D*$/.exec(name)?.[1]);
  if (names.every((name) => numberOf(name) >= 0))
    return names.sort((first, second) => numberOf(first) - numberOf(second));
  const lettersOf = (name: string): string =>
    /^([A-Z]{1,2})排?$/i.exec(name)?.[1]?.toUpperCase().padStart(2) ?? "";
  return names.every(lettersOf)
    ? names.sort((first, second) => (lettersOf(first) < lettersOf(second) ? -1 : 1))
    : names;
}

/** Sections that nobody has placed are shelved behind the others, best first. */
function place(shapes: readonly Shape[], placements: readonly Placement[]): DrawnSection[] {
  const chosen = new Map(placements.map((placement) => [placement.name, placement]));
  const drawn = new Map<Shape, DrawnSection>();
  const loose: Shape[] = [];
  for (const shape of shapes) {
    const { name, box, isGiven } = shape;
    if (isGiven || chosen.has(name))
      drawn.set(shape, { name, angle: 0, ...box, ...chosen.get(name) });
    else loose.push(shape);
  }
  const fixed = boxAround([...drawn.values()]);
  const area = loose.reduce(
    (sum, { box }) => sum + (box.width + walkway) * (box.height + walkway),
    0,
  );
  let top = fixed.y + fixed.height / 2 + walkway;
  for (const shelf of shelve(loose, Math.max(Math.sqrt(area) * 1.4, fixed.width))) {
    let left = fixed.x - shelf.reduce((sum, { box }) => sum + box.width + walkway, -walkway) / 2;
    for (const shape of shelf) {
      const { width, height } = shape.box;
      drawn.set(shape, {
        name: shape.name,
        angle: 0,
        x: left + width / 2,
        y: top + height / 2,
        width,
        height,
      });
      left += width + walkway;
    }
    top += Math.max(...shelf.map(({ box }) => box.height)) + walkway;
  }
  return shapes.map((shape) => drawn.get(shape) as DrawnSection);
}

function shelve(shapes: readonly Shape[], width: number): Shape[][] {
  const shelves: Shape[][] = [];
  let used = Number.POSITIVE_INFINITY;
  for (const shape of shapes) {
    if (used + shape.box.width > width) {
      shelves.push([]);
      used = 0;
    }
    shelves.at(-1)?.push(shape);
    used += shape.box.width + walkway;
  }
  return shelves;
}

function stageBefore(sections: readonly DrawnSection[]): Stage {
  const hall = boxAround(sections);
  const width = Math.max(hall.width / 3, 12);
  const height = width / 4;
  return { x: hall.x, y: hall.y - hall.height / 2 - walkway - height / 2, width, height };
}

function boxAround(boxes: readonly Stage[]): Stage {
  const [first = { x: 0, y: 0 }] = boxes;
  let [left, right, top, bottom] = [first.x, first.x, first.y, first.y];
  for (const { x, y, width, height } of boxes) {
    [left, right] = [Math.min(left, x - width / 2), Math.max(right, x + width / 2)];
    [top, bottom] = [Math.min(top, y - height / 2), Math.max(bottom, y + height / 2)];
  }
  return {
    x: (left + right) / 2,
    y: (top + bottom) / 2,
    width: right - left,
    height: bottom - top,
  };
}
