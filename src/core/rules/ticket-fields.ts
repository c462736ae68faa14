import { type Refusal, refuseField } from "../refusal.ts";
import type { PlaceOrder } from "./new-order.ts";

/** For the kinds that have no seats and no tickets. */
export function refuseTicketFields({
  lines,
  holders,
  allowSplit,
}: PlaceOrder): Refusal | undefined {
  if (holders) return refuseField("holders", "is only for named tickets");
  if (allowSplit) return refuseField("allowSplit", "is only for seats: this campaign has none");
  return lines.some(({ seats }) => seats)
    ? refuseField("lines", "cannot name seats: this campaign has none")
    : undefined;
}
