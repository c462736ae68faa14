import type { Change } from "../../../core/change.ts";
import type { Order } from "../../../core/order.ts";
import type { State } from "../../../core/rule.ts";
import type { Owner } from "./places.ts";

export type TicketNotice =
  | "tickets_resent"
  /** A new code, or a corrected name. */
  | "tickets_reissued"
  | "tickets_received"
  /** To the sender of a transfer that was accepted. */
  | "tickets_taken"
  /** To someone who was given a ticket that has now been refunded to its payer. */
  | "tickets_voided";

export function tellOwner(
  { now }: State,
  { no }: Order,
  { userId, contact }: Owner,
  type: TicketNotice,
): Change {
  const notice = { type, at: now };
  return { type: "event", event: { type: "message", userId, contact, notice, orderNo: no } };
}
