import type { Hall } from "./hall.ts";

/** The map has no messages of its own, so that any app can use it. */
export interface SeatMapWords {
  readonly map: string;
  readonly stage: string;
  readonly zoomIn: string;
  readonly zoomOut: string;
  readonly whole: string;
  /** Under a section's name. */
  free(count: number): string;
}

/** All that a frame shows. Seats are named by their index in the layout. */
export interface Scene {
  readonly hall: Hall;
  readonly taken: Uint8Array;
  /** How many seats are free in each of the hall's sections. */
  readonly free: readonly number[];
  readonly selected: ReadonlySet<number>;
  readonly marked: ReadonlySet<number>;
  readonly words: SeatMapWords;
  colourOf(item: string): string;
}

export const inks = { dark: "#1d1c1b", muted: "#615d59", taken: "#dcd9d4", paper: "#ffffff" };

export function font(pixels: number, weight = 600): string {
  return `${weight} ${pixels}px system-ui, sans-serif`;
}
