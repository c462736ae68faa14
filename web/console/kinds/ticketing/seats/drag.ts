import type { Point } from "../../../../shared/seat-map/seat-grid.ts";
import type { Piece } from "./geometry.ts";

interface Drag {
  /** As it was when the drag began. */
  readonly start: Piece;
  /** Where the pointer is, and how far it has come, to half a seat. */
  readonly to: Point;
  readonly by: Point;
}

/** Listeners for an element of the plan, to be given to `v-on`. */
export function dragListeners(
  piece: () => Piece,
  onDrag: (drag: Drag) => void,
  onHold: (isHeld: boolean) => void,
): Record<string, (event: PointerEvent) => void> {
  let held: { start: Piece; from: Point } | undefined;
  return {
    pointerdown(event): void {
      if (event.button !== 0) return;
      held = { start: piece(), from: pointOf(event) };
      (event.currentTarget as Element).setPointerCapture(event.pointerId);
      onHold(true);
    },
    pointermove(event): void {
      if (!held) return;
      const [{ start, from }, to] = [held, pointOf(event)];
      onDrag({ start, to, by: { x: toHalves(to.x - from.x), y: toHalves(to.y - from.y) } });
    },
    lostpointercapture(): void {
      held = undefined;
      onHold(false);
    },
  };
}

function toHalves(value: number): number {
  return Math.round(value * 2) / 2;
}

function pointOf({ currentTarget, clientX, clientY }: PointerEvent): Point {
  const toScreen = (currentTarget as SVGElement).ownerSVGElement?.getScreenCTM();
  return new DOMPoint(clientX, clientY).matrixTransform(toScreen?.inverse());
}
