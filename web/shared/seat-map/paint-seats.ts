import type { Camera } from "./camera.ts";
import { kindIcons } from "./kind-icons.ts";
import { font, inks, type Scene } from "./scene.ts";
import { overlap, type Point } from "./seat-grid.ts";
import { isTaken, type Seat, type SeatKind } from "./seats.ts";

const numberedScale = 24;
const edgeWidth = 22;

export function fillDisc(pen: CanvasRenderingContext2D, { x, y }: Point, radius: number): void {
  pen.beginPath();
  pen.arc(x, y, radius, 0, 2 * Math.PI);
  pen.fill();
}

/** Only the seats in sight. A taken one is smaller as well as grey. */
export function paintSeats(pen: CanvasRenderingContext2D, camera: Camera, scene: Scene): void {
  const { scale } = camera.view;
  const byColour = new Map<string, Seat[]>();
  scene.hall.grid.visit(camera.visible, (seat, index) => {
    const colour = isTaken(scene.taken, index) ? inks.taken : scene.colourOf(seat.item);
    const seats = byColour.get(colour);
    if (seats) seats.push(seat);
    else byColour.set(colour, [seat]);
  });
  pen.font = font(Math.round(scale * 0.38));
  for (const [colour, seats] of byColour) {
    const points = seats.map((seat) => camera.toScreen(seat));
    const radius = scale * (colour === inks.taken ? 0.3 : 0.42);
    pen.fillStyle = colour;
    for (const point of points) {
      // Squares are much quicker, which matters while thousands are in sight.
      if (camera.canTapSeats) fillDisc(pen, point, radius);
      else pen.fillRect(point.x - radius * 0.9, point.y - radius * 0.9, radius * 1.8, radius * 1.8);
    }
    if (colour === inks.taken) continue;
    pen.fillStyle = pen.strokeStyle = inks.paper;
    for (const [at, { x, y }] of points.entries()) {
      const { kind, number } = seats[at] as Seat;
      if (kind) paintKind(pen, kind, { x, y }, radius * 1.5);
      else if (scale >= numberedScale) pen.fillText(String(number), x, y + 0.5, radius * 1.7);
    }
  }
  if (camera.canTapSeats) paintRowNames(pen, camera, scene);
}

function paintKind(
  pen: CanvasRenderingContext2D,
  kind: SeatKind,
  { x, y }: Point,
  size: number,
): void {
  pen.save();
  pen.transform(size / 16, 0, 0, size / 16, x - size / 2, y - size / 2);
  pen.lineWidth = 1.8;
  pen.lineCap = pen.lineJoin = "round";
  pen.stroke(new Path2D(kindIcons[kind]));
  pen.restore();
}

/** Before a row's first seat and in its aisles, where there is room, and at the edge if it runs off. */
function paintRowNames(pen: CanvasRenderingContext2D, camera: Camera, { hall }: Scene): void {
  const { visible, view } = camera;
  pen.fillStyle = inks.muted;
  pen.font = font(11, 500);
  for (const { rows } of hall.sections.filter(({ area }) => overlap(area, visible))) {
    for (const [name, row] of rows) {
      const edge = row
        .map((index) => hall.seats[index] as Seat)
        .filter((seat) => camera.toScreen(seat).x < edgeWidth)
        .at(-1);
      const last = hall.seats[row.at(-1) as number] as Seat;
      if (edge && camera.toScreen(last).x > edgeWidth)
        paintEdgeName(pen, name, camera.toScreen(edge).y);
      row.forEach((index, at) => {
        const seat = hall.seats[index] as Seat;
        if (at > 0 && hall.seats[row[at - 1] as number]?.column === seat.column - 1) return;
        const spot = spotBefore(seat, hall.seats[row[at + 1] ?? -1]);
        if (hall.grid.nearest(spot, 0.8) !== undefined) return;
        const { x, y } = camera.toScreen(spot);
        pen.fillText(name, x, y, view.scale);
      });
    }
  }
}

function paintEdgeName(pen: CanvasRenderingContext2D, name: string, y: number): void {
  pen.fillStyle = inks.paper;
  pen.fillRect(0, y - 8, edgeWidth, 16);
  pen.fillStyle = inks.muted;
  pen.fillText(name, edgeWidth / 2, y, edgeWidth - 2);
}

function spotBefore({ x, y }: Point, next: Point = { x: x + 1, y }): Point {
  const step = Math.hypot(next.x - x, next.y - y) || 1;
  return { x: x - (next.x - x) / step, y: y - (next.y - y) / step };
}
