import type { Engine } from "../../engine/engine.ts";
import { done, type Lane } from "../../engine/outbox/lane.ts";
import { isSuccess } from "../../engine/outcome.ts";
import { listCampaignOrders } from "../../store/orders.ts";
import { bargainCommands } from "./rules/commands.ts";
import { isReservation, retimingLaneName } from "./rules/reservations.ts";

const ordersPerStep = 500;

/** Moves an offer's reservations to its new close, a page at a time. `after` is the last order's position. */
export function retimingLane(engine: Engine): Lane<{ readonly after: number }> {
  return {
    name: retimingLaneName,
    concurrency: 2,
    async run({ subject: campaignId, payload: { after } }) {
      const orders = await engine.store.read((session) =>
        listCampaignOrders(session, campaignId, { after, limit: ordersPerStep }),
      );
      const outcomes = await Promise.all(
        orders
          .filter(isReservation)
          .map(({ no }) => engine.settle(campaignId, bargainCommands.retimeReservation, { no })),
      );
      // A damaged order is left for the audit, and must not hold up the rest.
      if (!outcomes.every((outcome) => isSuccess(outcome) || outcome === "broken"))
        throw new Error("Some reservations could not be moved yet.");
      const last = orders[ordersPerStep - 1];
      return last ? { status: "pending", afterMs: 0, payload: { after: last.position } } : done;
    },
  };
}
