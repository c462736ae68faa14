import type { Layout } from "../../../../shared/seat-map/seats.ts";
import { within } from "./geometry.ts";

/** With more than this, seats are too small to see and too slow to drag. */
const maxDots = 8000;

/** For each section and tier, an SVG path with a dot for each seat, as seen from the section. */
export function seatDotsOf({ sections, seats }: Layout): Map<string, Map<string, string>> {
  const frames = new Map(sections.map((section) => [section.name, section]));
  const dots = new Map(sections.map(({ name }) => [name, new Map<string, string>()]));
  for (const seat of seats) {
    const [frame, paths] = [frames.get(seat.section), dots.get(seat.section)];
    if (!frame || !paths) continue;
    const { x, y } = within(frame, seat);
    const dot = seats.length > maxDots ? "" : `M${x.toFixed(2)} ${y.toFixed(2)}h0`;
    paths.set(seat.item, (paths.get(seat.item) ?? "") + dot);
  }
  return dots;
}
