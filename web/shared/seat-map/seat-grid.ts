import type { Seat } from "./seats.ts";

export interface Point {
  readonly x: number;
  readonly y: number;
}

export interface Area {
  readonly left: number;
  readonly top: number;
  readonly right: number;
  readonly bottom: number;
}

export function areaAround(points: readonly Point[], margin: number): Area {
  let [left, top, right, bottom] = [Infinity, Infinity, -Infinity, -Infinity];
  for (const { x, y } of points) {
    left = Math.min(left, x - margin);
    top = Math.min(top, y - margin);
    right = Math.max(right, x + margin);
    bottom = Math.max(bottom, y + margin);
  }
  return { left, top, right, bottom };
}

export function overlap(a: Area, b: Area): boolean {
  return a.left < b.right && b.left < a.right && a.top < b.bottom && b.top < a.bottom;
}

const cellSize = 8;
const cellOf = (coordinate: number): number => Math.floor(coordinate / cellSize);
// Cells that share a key only cost a few more comparisons.
const keyOf = (column: number, row: number): number => ((row & 0x7fff) << 15) | (column & 0x7fff);

/** Finds the seats in an area without looking at the rest. */
export class SeatGrid {
  readonly #seats: readonly Seat[];
  readonly #cells = new Map<number, number[]>();

  constructor(seats: readonly Seat[]) {
    this.#seats = seats;
    seats.forEach(({ x, y }, index) => {
      const key = keyOf(cellOf(x), cellOf(y));
      const cell = this.#cells.get(key);
      if (cell) cell.push(index);
      else this.#cells.set(key, [index]);
    });
  }

  visit({ left, top, right, bottom }: Area, see: (seat: Seat, index: number) => void): void {
    for (let row = cellOf(top); row <= cellOf(bottom); row++) {
      for (let column = cellOf(left); column <= cellOf(right); column++) {
        for (const index of this.#cells.get(keyOf(column, row)) ?? []) {
          const seat = this.#seats[index] as Seat;
          if (seat.x >= left && seat.x <= right && seat.y >= top && seat.y <= bottom)
            see(seat, index);
        }
      }
    }
  }

  nearest(point: Point, within: number): number | undefined {
    let [best, least]: [number | undefined, number] = [undefined, within];
    this.visit(areaAround([point], within), ({ x, y }, index) => {
      const distance = Math.hypot(x - point.x, y - point.y);
      if (distance < least) [best, least] = [index, distance];
    });
    return best;
  }
}
