import type { Camera } from "./camera.ts";
import type { Hall, Section } from "./hall.ts";
import { font, inks, type Scene } from "./scene.ts";
import { type Area, overlap } from "./seat-grid.ts";
import type { Seat } from "./seats.ts";

type Shapes = Map<string, Path2D>;

// Wide enough for neighbouring rows to run together.
const rowWidth = 1.7;
const traced = new WeakMap<Section, Shapes>();

/** A line along each run of seats, for each tier. Drawn thick, they make any shape of section. */
function trace({ seats }: Hall, section: Section): Shapes {
  const shapes: Shapes = new Map();
  for (const indexes of section.rows.values()) {
    const row = indexes.map((index) => seats[index] as Seat);
    let corner = row[0] as Seat;
    row.forEach((seat, at) => {
      const [before, after] = [row[at - 1], row[at + 1]];
      const path = shapes.get(seat.item) ?? new Path2D();
      shapes.set(seat.item, path);
      if (!before || !areJoined(before, seat)) {
        path.moveTo(seat.x - 0.01, seat.y);
        corner = seat;
      }
      if (after && areJoined(seat, after) && isStraight(corner, seat, after)) return;
      path.lineTo(seat.x, seat.y);
      corner = seat;
    });
  }
  traced.set(section, shapes);
  return shapes;
}

function areJoined(a: Seat, b: Seat): boolean {
  return a.item === b.item && Math.hypot(a.x - b.x, a.y - b.y) < 2.5;
}

function isStraight(a: Seat, b: Seat, c: Seat): boolean {
  return Math.abs((b.x - a.x) * (c.y - a.y) - (b.y - a.y) * (c.x - a.x)) < 0.25;
}

/** The overview. A section fades as it fills, and is grey when full. */
export function paintSections(pen: CanvasRenderingContext2D, camera: Camera, scene: Scene): void {
  const { hall, free, colourOf } = scene;
  const { visible, view } = camera;
  const origin = camera.toScreen({ x: 0, y: 0 });
  pen.save();
  pen.transform(view.scale, 0, 0, view.scale, origin.x, origin.y);
  pen.lineWidth = rowWidth;
  // Round ends are slow to draw, and too small to see from afar.
  pen.lineCap = view.scale < 4 ? "square" : "round";
  pen.lineJoin = "bevel";
  hall.sections.forEach((section, at) => {
    if (!overlap(section.area, visible)) return;
    const part = (free[at] ?? 0) / section.size;
    pen.globalAlpha = part === 0 ? 1 : 0.3 + 0.55 * part;
    for (const [item, path] of traced.get(section) ?? trace(hall, section)) {
      pen.strokeStyle = part === 0 ? inks.taken : colourOf(item);
      pen.stroke(path);
    }
  });
  pen.restore();
  paintNames(pen, camera, scene);
}

/** A name is left out until there is room for it. */
function paintNames(pen: CanvasRenderingContext2D, camera: Camera, scene: Scene): void {
  const { visible, view } = camera;
  const used: Area[] = [];
  pen.font = font(11);
  pen.lineWidth = 3;
  pen.lineJoin = "round";
  scene.hall.sections.forEach(({ name: fullName, area, middle }, at) => {
    const [across, down] = [area.right - area.left, area.bottom - area.top];
    if (!overlap(area, visible) || Math.max(across, down) * view.scale < 16) return;
    // Where "North stand 12" does not fit, "12" still helps.
    const fits = pen.measureText(fullName).width <= across * view.scale + 16;
    const name = fits ? fullName : (/[A-Z]?\d+/.exec(fullName)?.[0] ?? fullName);
    const count = scene.words.free(scene.free[at] ?? 0);
    const lines = Math.min(across, down) * view.scale > 64 ? [name, count] : [name];
    const width = Math.max(...lines.map((line) => pen.measureText(line).width)) + 8;
    const height = lines.length * 13 + 3;
    const { x, y } = camera.toScreen(middle);
    const [left, top] = [x - width / 2, y - height / 2];
    const box = { left, top, right: left + width, bottom: top + height };
    if (width > across * view.scale + 24 || used.some((other) => overlap(box, other))) return;
    used.push(box);
    pen.fillStyle = pen.strokeStyle = "rgb(255 255 255 / 90%)";
    // A plate would hide a small section, so its name only gets an outline.
    if (lines.length > 1) fillRounded(pen, box, 4);
    else pen.strokeText(name, x, top + 8.5);
    lines.forEach((line, row) => {
      pen.fillStyle = row === 0 ? inks.dark : inks.muted;
      pen.fillText(line, x, top + 8.5 + row * 13);
    });
  });
}

export function fillRounded(pen: CanvasRenderingContext2D, box: Area, radius: number): void {
  const sides = [box.left, box.top, box.right - box.left, box.bottom - box.top] as const;
  pen.beginPath();
  // Older phones have no rounded rectangle.
  if (pen.roundRect) pen.roundRect(...sides, radius);
  else pen.rect(...sides);
  pen.fill();
}
