import type { SeatKind } from "./seats.ts";

/** Lines in a square of 16, for the canvas and for legends alike. */
export const kindIcons: Record<SeatKind, string> = {
  wheelchair: "M6.5 1.8v.4M6.5 4.6v4.6h4.3l1.7 4.2h1.5M6.5 6.6h3.6M4.2 7.2a3.7 3.7 0 1 0 5.3 4.6",
  companion: "M8 2.5a2.4 2.4 0 1 0 .01 0M3 13.5a5 4.2 0 0 1 10 0",
  restricted_view: "M1.5 8Q8 1 14.5 8Q8 15 1.5 8M3 13.5L13 2.5",
};
