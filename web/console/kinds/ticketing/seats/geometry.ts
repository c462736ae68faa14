import type { Point } from "../../../../shared/seat-map/seat-grid.ts";

/** A section or the stage, by its centre, in seat widths. Degrees run clockwise. */
export interface Piece extends Point {
  readonly width: number;
  readonly height: number;
  readonly angle: number;
}

/** Where a point is as seen from a piece: from its centre, along and across its rows. */
export function within({ x, y, angle }: Point & { angle: number }, point: Point): Point {
  const [cos, sin] = [Math.cos((angle * Math.PI) / 180), Math.sin((angle * Math.PI) / 180)];
  const [right, down] = [point.x - x, point.y - y];
  return { x: right * cos + down * sin, y: down * cos - right * sin };
}

export function cornersOf({ x, y, width, height, angle }: Piece): Point[] {
  return [-0.5, 0.5].flatMap((across) =>
    [-0.5, 0.5].map((down) => {
      const offset = within({ x: 0, y: 0, angle: -angle }, { x: across * width, y: down * height });
      return { x: x + offset.x, y: y + offset.y };
    }),
  );
}

/** The angle, to five degrees, at which a section's front row faces a point. */
export function angleFacing(section: Point, { x, y }: Point): number {
  return Math.round((Math.atan2(x - section.x, section.y - y) * 180) / Math.PI / 5) * 5;
}
