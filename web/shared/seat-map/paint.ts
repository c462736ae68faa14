import type { Camera } from "./camera.ts";
import { fillDisc, paintSeats } from "./paint-seats.ts";
import { fillRounded, paintSections } from "./paint-sections.ts";
import { font, inks, type Scene } from "./scene.ts";
import type { Seat } from "./seats.ts";

/** Draws one frame, with a pixel for each of the screen's own. */
export function paint(canvas: HTMLCanvasElement, camera: Camera, scene: Scene): void {
  const pen = canvas.getContext("2d");
  if (!pen) return;
  const width = Math.round(camera.width * devicePixelRatio);
  const height = Math.round(camera.height * devicePixelRatio);
  if (canvas.width !== width || canvas.height !== height) Object.assign(canvas, { width, height });
  pen.setTransform(width / camera.width, 0, 0, height / camera.height, 0, 0);
  pen.clearRect(0, 0, camera.width, camera.height);
  pen.textAlign = "center";
  pen.textBaseline = "middle";
  paintStage(pen, camera, scene);
  if (camera.showsSeats) paintSeats(pen, camera, scene);
  else paintSections(pen, camera, scene);
  paintChoices(pen, camera, scene);
}

function paintStage(pen: CanvasRenderingContext2D, camera: Camera, { hall, words }: Scene): void {
  const { x, y } = camera.toScreen(hall.stage);
  const across = (hall.stage.width * camera.view.scale) / 2;
  const down = (hall.stage.height * camera.view.scale) / 2;
  pen.fillStyle = "#3a3734";
  fillRounded(pen, { left: x - across, top: y - down, right: x + across, bottom: y + down }, 6);
  pen.fillStyle = inks.paper;
  pen.font = font(Math.min(Math.max(Math.round(down), 9), 18));
  pen.fillText(words.stage, x, y, across * 2);
}

/** A selected seat has a tick and a marked one a cross. Both show in the overview too. */
function paintChoices(pen: CanvasRenderingContext2D, camera: Camera, scene: Scene): void {
  const radius = Math.max(camera.view.scale * 0.46, 4);
  const { left, top, right, bottom } = camera.visible;
  pen.lineCap = "round";
  pen.lineJoin = "round";
  pen.lineWidth = radius / 4;
  for (const index of new Set([...scene.marked, ...scene.selected])) {
    const seat = scene.hall.seats[index] as Seat;
    if (seat.x < left || seat.x > right || seat.y < top || seat.y > bottom) continue;
    const { x, y } = camera.toScreen(seat);
    const isSelected = scene.selected.has(index);
    pen.fillStyle = isSelected ? inks.dark : "#8d8882";
    fillDisc(pen, { x, y }, radius);
    if (!camera.showsSeats) continue;
    const arm = radius * 0.42;
    pen.strokeStyle = inks.paper;
    pen.beginPath();
    if (isSelected) {
      pen.moveTo(x - arm, y);
      pen.lineTo(x - arm / 4, y + arm * 0.75);
    } else {
      pen.moveTo(x - arm, y - arm * 0.75);
      pen.lineTo(x + arm, y + arm * 0.75);
      pen.moveTo(x - arm, y + arm * 0.75);
    }
    pen.lineTo(x + arm, y - arm * 0.75);
    pen.stroke();
  }
}
