import type { Change } from "../change.ts";
import { type Address, type Order, transitions } from "../order.ts";
import { refuseDestination } from "../pricing/shipping.ts";
import { type FieldError, isRefusal, type Refusal, refuse, refuseFields } from "../refusal.ts";
import type { Acceptance, Rule, State } from "../rule.ts";
import { refuseCancelledCampaign } from "./confirm-order.ts";
import { moveOrder, orderRule, saveCorrected } from "./move-order.ts";

type Shipment = Pick<Order, "trackingNumber" | "carrier">;

interface Parcel extends Shipment {
  readonly no: string;
}

export const fulfilOrder = orderRule<Shipment>({ decide: fulfil });

/** Its charges stay as they are. A new shipping price is an adjustment, or a refund. */
export const correctAddress = orderRule<{ readonly address: Address }>({
  decide(state, order, { address }) {
    if (order.status !== "held" && order.status !== "confirmed")
      return refuse(
        "wrong_state",
        `Cannot change the address of an order that is ${order.status}.`,
      );
    return (
      refuseDestination(state.campaign.shipping, address) ?? saveCorrected({ ...order, address })
    );
  },
});

/** All or none. An order that is already fulfilled has its tracking number corrected. */
export const fulfilOrders: Rule<{ readonly parcels: readonly Parcel[] }, null> = {
  need(state, { parcels }): void {
    for (const { no } of parcels) state.orders.want(no);
  },
  decide(state, { parcels }) {
    const changes: Change[] = [];
    const errors: FieldError[] = [];
    const seen = new Set<string>();
    for (const [index, { no, trackingNumber, carrier }] of parcels.entries()) {
      const order = state.orders.find(no);
      const reject = (message: string): unknown =>
        errors.push({ field: `parcels[${index}].no`, message });
      if (!order) reject("is not an order of this campaign");
      else if (seen.has(no)) reject("is in the file twice");
      else if (order.status === "fulfilled")
        changes.push({
          type: "order",
          order: { ...order, trackingNumber, carrier: carrier ?? order.carrier },
        });
      else {
        const decision = fulfil(state, order, { trackingNumber, carrier });
        if (isRefusal(decision))
          reject(
            `is an order that is ${decision.code === "closed" ? "in a cancelled campaign" : order.status}`,
          );
        else changes.push(...decision.changes);
      }
      seen.add(no);
    }
    return errors.length > 0 ? refuseFields(errors) : { changes, result: null };
  },
};

function fulfil(
  state: State,
  order: Order,
  { trackingNumber, carrier }: Shipment,
): Acceptance<Order> | Refusal {
  return (
    refuseCancelledCampaign(state) ??
    moveOrder(
      state,
      { ...order, trackingNumber, carrier },
      { action: transitions.fulfil, by: "operator" },
    )
  );
}
