import type { Plan, Seat } from "./rules/layout.ts";

// In seat widths. The rows are arcs around the origin, which lies behind the stage.

interface Block {
  readonly section: string;
  readonly rows: string;
  readonly firstRadius: number;
  tierOf(depth: number, isCentral: boolean): string;
}

const blocks: Block[] = [
  {
    section: "Front stalls 前区",
    rows: "ABCDEFGHJK",
    firstRadius: 23,
    tierOf: (_depth, isCentral) => (isCentral ? "premium" : "stalls"),
  },
  {
    section: "Rear stalls 后区",
    rows: "LMNPQRSTUV",
    firstRadius: 38,
    tierOf: (depth, isCentral) => (isCentral && depth < 6 ? "stalls" : "standard"),
  },
  {
    section: "Circle 楼座",
    rows: "ABCDEFGHJK",
    firstRadius: 55,
    tierOf: (depth) => (depth < 3 ? "standard" : "circle"),
  },
];

const rowDepth = 1.3;
const halfFan = 0.66;
const aisle = 1.4;

export const hallPlan: Plan = { stage: { x: 0, y: 13, width: 24, height: 6 }, sections: [] };

function seatAt(name: Omit<Seat, "id">, radius: number, angle: number): Seat {
  const round = (value: number): number => Math.round(value * 100) / 100;
  const id = `${name.section} ${name.row}${name.number}`;
  return { id, ...name, x: round(radius * Math.sin(angle)), y: round(radius * Math.cos(angle)) };
}

/** A centre and two wings. A number is skipped at each aisle, so no party is seated across one. */
function curvedRow({ section, firstRadius, tierOf }: Block, row: string, depth: number): Seat[] {
  const radius = firstRadius + depth * rowDepth;
  const length = 2 * radius * Math.min(halfFan, Math.asin(Math.min(1, 27 / radius)));
  const centre = Math.round(length * 0.44);
  const wing = Math.round((length - centre) / 2 - aisle);
  const count = centre + 2 * wing;
  return Array.from({ length: count }, (_, at) => {
    const side = at < wing ? -1 : at < wing + centre ? 0 : 1;
    const name = { section, row, number: at + side + 2, item: tierOf(depth, side === 0) };
    return seatAt(name, radius, (at - (count - 1) / 2 + side * aisle) / radius);
  });
}

/** Two rows of five along a side wall. */
function box(index: number): Seat[] {
  const [side, firstRadius] = [index % 2 === 0 ? -1 : 1, 22 + 7 * Math.floor(index / 2)];
  return ["A", "B"].flatMap((row, depth) =>
    [1, 2, 3, 4, 5].map((number) => {
      const radius = firstRadius + number - 1;
      const angle = side * (halfFan + (3.5 + depth * rowDepth) / radius);
      return seatAt({ section: `Box ${index + 1}`, row, number, item: "box" }, radius, angle);
    }),
  );
}

/** Best first: near the stage, and above all near the middle. */
export function hallSeats(): Seat[] {
  const remoteness = ({ x = 0, y = 0 }: Seat): number => Math.hypot(x, y) + Math.abs(x);
  return [
    ...blocks.flatMap((block) => [...block.rows].flatMap((row, at) => curvedRow(block, row, at))),
    ...[0, 1, 2, 3, 4, 5].flatMap(box),
  ].sort((first, second) => remoteness(first) - remoteness(second));
}
