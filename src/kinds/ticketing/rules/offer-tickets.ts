import { setDetails } from "../../../core/change.ts";
import type { KeyedRequest, Order } from "../../../core/order.ts";
import { randomCharacters } from "../../../core/order-number.ts";
import { type Refusal, refuse, refuseField } from "../../../core/refusal.ts";
import { orderRule } from "../../../core/rules/move-order.ts";
import type { TicketingState, TicketingTypes } from "../types.ts";
import { ticketsOwnedBy } from "./owners.ts";
import { type Place, placesOf } from "./places.ts";
import { ticketNamed } from "./ticket-id.ts";
import {
  endTransfer,
  type InOrder,
  noSuchTransfer,
  refuseTransfer,
  statusOf,
  type Transfer,
  transfersOf,
  withTransfers,
} from "./transfer.ts";

/** These two bound the size of an order's row. */
const maxChangesOfHands = 10;
const unacceptedKept = 20;

/** The tickets stay their owner's, and go on admitting, until someone accepts. */
export const offerTickets = orderRule<
  KeyedRequest & { readonly tickets: readonly string[] },
  InOrder,
  TicketingTypes
>({
  decide(state, before, { userId, key, digest, tickets }) {
    const earlier = transfersOf(before).find((each) => each.userId === userId && each.key === key);
    if (earlier)
      return earlier.digest === digest
        ? { changes: [], result: { order: before, transfer: earlier } }
        : refuse("key_reused");
    const owned = ticketsOwnedBy(before, userId);
    const places = [...new Set(tickets.map((name) => ticketNamed(before, name) as Place))];
    if (!places.every((place) => owned.includes(place)))
      return refuseField("tickets", "name one that is not yours in this order, or was refunded");
    const pieces = places.map((place) => placesOf(before).indexOf(place));
    const refusal =
      refuseTransfer(state.campaign, state.now, places) ?? refuseAgain(state, before, pieces);
    if (refusal) return refusal;

    const id = randomCharacters(state.random);
    const secret = [1, 2, 3].map(() => randomCharacters(state.random)).join("");
    const transfer = { id, secret, userId, key, digest, pieces, createdAt: state.now };
    const order = withTransfers(before, [...makeWay(state, before, pieces), transfer]);
    const { campaign } = state;
    const marks = campaign.details.hasTransfers
      ? []
      : [setDetails(campaign, { hasTransfers: true })];
    return { changes: [{ type: "order", order }, ...marks], result: { order, transfer } };
  },
});

export const withdrawTransfer = orderRule<
  { readonly userId: string; readonly id: string },
  InOrder,
  TicketingTypes
>({
  decide({ now }, order, { userId, id }) {
    const transfer = transfersOf(order).find((each) => each.id === id && each.userId === userId);
    if (!transfer) return noSuchTransfer;
    if (transfer.end?.status === "accepted")
      return refuse("wrong_state", "The transfer has already been accepted.");
    if (transfer.end) return { changes: [], result: { order, transfer } };
    const result = endTransfer({ order, transfer }, { status: "withdrawn", at: now });
    return { changes: [{ type: "order", order: result.order }], result };
  },
});

function overlaps({ pieces }: Transfer, others: readonly number[]): boolean {
  return pieces.some((piece) => others.includes(piece));
}

function refuseAgain(
  { campaign, now }: TicketingState,
  order: Order,
  pieces: readonly number[],
): Refusal | undefined {
  const earlier = transfersOf(order).filter((transfer) => overlaps(transfer, pieces));
  if (earlier.some((transfer) => statusOf(campaign, now, { order, transfer }) === "open"))
    return refuse("wrong_state", "A ticket is already on offer. Take that link back first.");
  const accepted = earlier.filter(({ end }) => end?.status === "accepted");
  return pieces.some(
    (piece) => accepted.filter((each) => overlaps(each, [piece])).length >= maxChangesOfHands,
  )
    ? refuse("limit_reached", `A ticket can change hands ${maxChangesOfHands} times at most.`)
    : undefined;
}

/** An earlier link for these tickets has lapsed. It is ended, or undoing a check-in would revive it. */
function makeWay({ now }: TicketingState, order: Order, pieces: readonly number[]): Transfer[] {
  const all = transfersOf(order).map(
    (each): Transfer =>
      !each.end && overlaps(each, pieces) ? { ...each, end: { status: "lapsed", at: now } } : each,
  );
  const forgotten = all
    .filter(({ end }) => end && end.status !== "accepted")
    .slice(0, -unacceptedKept);
  return all.filter((each) => !forgotten.includes(each));
}
