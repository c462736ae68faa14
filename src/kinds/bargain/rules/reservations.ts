import type { Instant } from "../../../core/campaign.ts";
import type { Change } from "../../../core/change.ts";
import type { Order } from "../../../core/order.ts";
import { type Rule, type RuleLike, withChanges } from "../../../core/rule.ts";
import { orderRule, saveOrder } from "../../../core/rules/move-order.ts";
import { wakeOrder as wakeHold } from "../../../core/rules/order-rules.ts";
import type { BargainState, BargainTypes } from "../types.ts";
import { endOf, tallyOf, tieOf } from "./bargain.ts";

export function isReservation(order: Order): boolean {
  return order.status === "held" && tieOf(order)?.stage === "reserved";
}

function endOfReservation(
  { tables: { bargains }, campaign, now }: BargainState,
  order: Order,
): Instant {
  const end = endOf(bargains.get(tieOf(order)?.id ?? ""), campaign);
  return campaign.status === "closed" ? Math.min(end, now) : end;
}

/** Makes a reservation end when its bargain does. */
export const retimeReservation = orderRule<object, Order, BargainTypes>({
  decide(state, order) {
    const end = isReservation(order) ? endOfReservation(state, order) : order.holdUntil;
    return end === order.holdUntil
      ? { changes: [], result: order }
      : saveOrder({ ...order, holdUntil: end, dueAt: end });
  },
});

/** If the closing time was postponed, this timer can fire before the job has moved the reservation. */
export const wakeOrder: RuleLike<typeof wakeHold, BargainTypes> = {
  need: wakeHold.need,
  decide(state, input) {
    const order = state.orders.find(input.no);
    const isProlonged =
      order &&
      isReservation(order) &&
      endOfReservation(state, order) > Math.max(state.now, order.holdUntil ?? 0);
    return (isProlonged ? retimeReservation : wakeHold).decide(state, input);
  },
};

/** An offer can have too many reservations for one batch, so a job moves them when its close moves. */
export function retimingReservations<Input>(
  rule: Rule<Input, null, BargainTypes>,
  movesClose: (input: Input, state: BargainState) => boolean,
): Rule<Input, null, BargainTypes> {
  return {
    need: rule.need,
    decide(state, input) {
      const { campaign, now } = state;
      const job = {
        lane: retimingLaneName,
        subject: campaign.id,
        payload: { after: 0 },
        dueAt: now,
      };
      const isNeeded = tallyOf(campaign).started > 0 && movesClose(input, state);
      const jobs: Change[] = isNeeded ? [{ type: "job", job }] : [];
      return withChanges(rule.decide(state, input), jobs);
    },
  };
}

export const retimingLaneName = "retiming";
