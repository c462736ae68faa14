import type { Answer } from "rushgate/client";

export type FullOrder = Answer<"getOrder">;

type WriteOffReason = NonNullable<FullOrder["writeOffs"]>[number]["reason"];

/** What becomes of a refunded unit: it is on sale again, or off sale by choice or for a reason. */
type Outcome = "restocked" | "withheld" | WriteOffReason;

/** What is being refunded: a number of units, or single ones by their places. */
export type Chosen = number | readonly number[];

/** How many of the chosen units come to each outcome. `restock` is as the API takes it. */
export function stockOutcomes(
  order: FullOrder,
  chosen: Chosen,
  restock: boolean | undefined,
): Map<Outcome, number> {
  const outcomes = new Map<Outcome, number>();

  function add(units: number, place = -1): void {
    const writeOff = order.writeOffs?.find(({ places }) => places?.includes(place) ?? true);
    const byDefault = writeOff?.reason ?? "restocked";
    const outcome = restock === undefined ? byDefault : restock ? "restocked" : "withheld";
    if (units > 0) outcomes.set(outcome, (outcomes.get(outcome) ?? 0) + units);
  }

  if (typeof chosen === "number") add(chosen);
  else for (const place of chosen) add(1, place);
  return outcomes;
}
