import type { Change } from "../change.ts";
import { type Order, transitions } from "../order.ts";
import { type FieldError, isRefusal, type Refusal, refuseFields } from "../refusal.ts";
import type { Acceptance, Rule, State } from "../rule.ts";
import { refuseCancelledCampaign } from "./confirm-order.ts";
import { moveOrder, orderRule } from "./move-order.ts";

interface Parcel {
  readonly no: string;
  readonly trackingNumber: string;
}

export const fulfilOrder = orderRule<{ readonly trackingNumber: string | null }>({
  decide: (state, order, { trackingNumber }) => fulfil(state, order, trackingNumber),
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
    for (const [index, { no, trackingNumber }] of parcels.entries()) {
      const order = state.orders.find(no);
      const reject = (message: string): unknown =>
        errors.push({ field: `parcels[${index}].no`, message });
      if (!order) reject("is not an order of this campaign");
      else if (seen.has(no)) reject("is in the file twice");
      else if (order.status === "fulfilled")
        changes.push({ type: "order", order: { ...order, trackingNumber } });
      else {
        const decision = fulfil(state, order, trackingNumber);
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
  trackingNumber: string | null,
): Acceptance<Order> | Refusal {
  return (
    refuseCancelledCampaign(state) ??
    moveOrder(state, { ...order, trackingNumber }, { action: transitions.fulfil, by: "operator" })
  );
}
