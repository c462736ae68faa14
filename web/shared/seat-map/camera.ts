import { type Area, areaAround, type Point } from "./seat-grid.ts";

/** The point of the hall that is in the middle, and how many pixels wide a seat is. */
export interface View extends Point {
  readonly scale: number;
}

const maxScale = 56;
/** From here on, a seat is big enough to aim at. */
const tappableScale = 16;
const comfortableScale = 28;

/** What part of a hall a canvas shows. Screen points are in CSS pixels. */
export class Camera {
  view: View;
  readonly whole: View;
  readonly width: number;
  readonly height: number;
  readonly #hall: Area;

  constructor(hall: Area, width: number, height: number) {
    this.#hall = hall;
    this.width = width;
    this.height = height;
    const { left, top, right, bottom } = hall;
    const scale = Math.min(width / (right - left), height / (bottom - top), comfortableScale * 1.4);
    this.whole = { x: (left + right) / 2, y: (top + bottom) / 2, scale };
    this.view = this.whole;
  }

  get isWhole(): boolean {
    return this.view.scale <= this.whole.scale * 1.001;
  }

  get canTapSeats(): boolean {
    return this.view.scale >= tappableScale;
  }

  /** The lower bound also bounds how many seats a frame can hold. */
  get showsSeats(): boolean {
    return this.canTapSeats || (this.view.scale >= 10 && !this.isWhole);
  }

  get visible(): Area {
    const corners = [this.toHall({ x: 0, y: 0 }), this.toHall({ x: this.width, y: this.height })];
    return areaAround(corners, 1);
  }

  toHall({ x, y }: Point): Point {
    const { view, width, height } = this;
    return { x: view.x + (x - width / 2) / view.scale, y: view.y + (y - height / 2) / view.scale };
  }

  toScreen({ x, y }: Point): Point {
    const { view, width, height } = this;
    return { x: (x - view.x) * view.scale + width / 2, y: (y - view.y) * view.scale + height / 2 };
  }

  /** The view in which what is under `from` comes to lie under `to`, magnified. */
  moved(from: Point, to: Point, factor: number): View {
    const held = this.toHall(from);
    const scale = Math.min(Math.max(this.view.scale * factor, this.whole.scale), maxScale);
    const x = held.x - (to.x - this.width / 2) / scale;
    return this.bounded({ x, y: held.y - (to.y - this.height / 2) / scale, scale });
  }

  closeUp({ x, y }: Point): View {
    return this.bounded({ x, y, scale: Math.max(comfortableScale, this.view.scale) });
  }

  /** The hall cannot be dragged out of sight, but its edge can be drawn clear of the buttons. */
  bounded(view: View): View {
    const scale = Math.max(view.scale, this.whole.scale);
    const margin = 64 * Math.min(1, scale / this.whole.scale - 1);
    const within = (value: number, low: number, high: number, pixels: number): number => {
      const slack = Math.max(0, (high - low) / 2 - (pixels / 2 - margin) / scale);
      return Math.min(Math.max(value, (low + high) / 2 - slack), (low + high) / 2 + slack);
    };
    const { left, top, right, bottom } = this.#hall;
    const x = within(view.x, left, right, this.width);
    return { x, y: within(view.y, top, bottom, this.height), scale };
  }
}

export function between(from: View, to: View, part: number): View {
  // Mixing the widths that are shown keeps the target on a straight course.
  const mix = (start: number, end: number): number => start + (end - start) * part;
  return {
    x: mix(from.x, to.x),
    y: mix(from.y, to.y),
    scale: 1 / mix(1 / from.scale, 1 / to.scale),
  };
}
