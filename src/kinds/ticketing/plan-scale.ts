import type { Adjacency } from "./rules/adjacency.ts";
import type { Layout, Plan, Seat } from "./rules/layout.ts";
import { compareSeatNumbers } from "./rules/seat-number.ts";

/**
 * A plan with no version may have been made on a map that drew its sections too small. At their
 * true size they would overlap, so they and the stage move apart by as much as they have grown.
 */
export function planToScale({ seats, plan }: Layout, { sections, pitch }: Adjacency): Plan {
  if (plan.version || !plan.stage) return plan;
  const distances = [...sections.values()]
    .flatMap((rows) => [...rows.values()])
    .map((row) => {
      const [first, second] = row
        .map((index) => seats[index] as Seat)
        .sort((one, other) => compareSeatNumbers(one.number, other.number));
      return Math.hypot(Number(second?.x) - Number(first?.x), Number(second?.y) - Number(first?.y));
    })
    .filter((distance) => distance > 0)
    .sort((first, second) => first - second);
  const growth = Math.max((distances[distances.length >> 1] ?? pitch) / pitch, 1);
  const spread = <Thing extends { x: number; y: number }>(thing: Thing): Thing => ({
    ...thing,
    x: thing.x * growth,
    y: thing.y * growth,
  });
  return { stage: spread(plan.stage), sections: plan.sections.map(spread) };
}
