import type { Campaign, Schema } from "rushgate/client";

export type Performance = Schema<"TicketedPerformance">;

/** In the shape in which it comes with tickets that were received. */
export function performanceOf({ id, title, timeZone, cancelledAt, rules }: Campaign): Performance {
  const { venue = "", startsAt = null, transfers = false } = rules;
  const { namedTickets = false, reEntry = false } = rules;
  return {
    ...{ id, title, timeZone, cancelledAt, venue, startsAt, namedTickets, reEntry, transfers },
    transfersUntil: rules.transfersUntil ?? startsAt,
  };
}
