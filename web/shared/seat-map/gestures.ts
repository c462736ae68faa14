import type { Point } from "./seat-grid.ts";

interface Gestures {
  /** A drag, a pinch or the wheel. */
  move(from: Point, to: Point, factor: number): void;
  tap(point: Point): void;
}

// How far a finger may wander and still be tapping.
const tapSlop = 8;

const distance = (a: Point, b: Point): number => Math.hypot(a.x - b.x, a.y - b.y);
const midpoint = (a: Point, b: Point): Point => ({ x: (a.x + b.x) / 2, y: (a.y + b.y) / 2 });

export function listenForGestures(element: HTMLElement, { move, tap }: Gestures): void {
  const pointers = new Map<number, Point>();
  let isTap = false;

  function pointOf({ clientX, clientY }: MouseEvent): Point {
    const { left, top } = element.getBoundingClientRect();
    return { x: clientX - left, y: clientY - top };
  }

  element.addEventListener("pointerdown", (event) => {
    if (event.button !== 0) return;
    element.setPointerCapture(event.pointerId);
    isTap = pointers.set(event.pointerId, pointOf(event)).size === 1;
  });
  element.addEventListener("pointermove", (event) => {
    const [from, to] = [pointers.get(event.pointerId), pointOf(event)];
    if (!from || (isTap && distance(from, to) < tapSlop)) return;
    isTap = false;
    pointers.set(event.pointerId, to);
    const other = [...pointers].find(([id]) => id !== event.pointerId)?.[1];
    if (!other) return move(from, to, 1);
    const factor = distance(to, other) / Math.max(1, distance(from, other));
    move(midpoint(from, other), midpoint(to, other), factor);
  });
  element.addEventListener("pointerup", (event) => {
    const start = pointers.get(event.pointerId);
    pointers.delete(event.pointerId);
    if (start && isTap) tap(start);
  });
  element.addEventListener("pointercancel", (event) => pointers.delete(event.pointerId));
  element.addEventListener(
    "wheel",
    (event) => {
      event.preventDefault();
      const point = pointOf(event);
      const pixels = event.deltaMode === event.DOM_DELTA_PIXEL ? event.deltaY : event.deltaY * 30;
      // A pinch on a trackpad arrives as small turns of the wheel, with Ctrl.
      const steps = -pixels / (event.ctrlKey ? 80 : 300);
      move(point, point, 2 ** Math.min(Math.max(steps, -1), 1));
    },
    { passive: false },
  );
}
