import type { Change } from "../../../core/change.ts";
import { needItemsAndLimits, refuseOverLimit } from "../../../core/limits.ts";
import type { KeyedRequest, Order } from "../../../core/order.ts";
import { isRefusal, type Refusal, refuse } from "../../../core/refusal.ts";
import type { Acceptance } from "../../../core/rule.ts";
import { orderRule, saveCorrected } from "../../../core/rules/move-order.ts";
import { mergeLines } from "../../../core/stock.ts";
import type { TicketingState, TicketingTypes } from "../types.ts";
import { changeHolders, needDocuments } from "./change-holders.ts";
import { issueCode } from "./issue-code.ts";
import { ownersOf } from "./owners.ts";
import { type Holder, linesOf, type Owner, type Place, replacePlace } from "./places.ts";
import { maxReceiptsEach } from "./received.ts";
import { refuseParty } from "./take-places.ts";
import { tellOwner } from "./ticket-notices.ts";
import {
  endTransfer,
  findTransfer,
  type InOrder,
  noSuchTransfer,
  placesIn,
  refuseTransfer,
} from "./transfer.ts";

interface AcceptTransfer extends KeyedRequest, Owner {
  readonly secret: string;
  readonly holders?: readonly Holder[] | undefined;
}

const whyEnded = {
  accepted: "These tickets have already been accepted.",
  withdrawn: "The sender has taken this link back.",
  lapsed: "This link no longer works.",
};

/** Voids the old codes and issues new ones. The tickets stay in their payer's order. */
export const acceptTransfer = orderRule<AcceptTransfer, InOrder, TicketingTypes>({
  need(state, order, input): void {
    state.tables.receipts.need(input);
    state.tables.receipts.groups.want(input.userId);
    needItemsAndLimits(state, input.userId, order.lines);
    needDocuments(state, input.holders);
  },

  decide(state, order, input) {
    const offer = findTransfer(order, input.secret);
    if (!offer) return noSuchTransfer;
    const earlier = state.tables.receipts.recall(input);
    if (earlier) return isRefusal(earlier) ? earlier : { changes: [], result: offer };
    const { end } = offer.transfer;
    if (end) return refuse("wrong_state", whyEnded[end.status]);
    const places = placesIn(offer);
    const documents =
      refuseTransfer(state.campaign, state.now, places) ??
      refuseRecipient(state, offer, input.userId) ??
      refuseParty(state, places.length, input.holders) ??
      changeHolders(state, order, places, input.holders ?? []);
    return isRefusal(documents) ? documents : handOver(state, offer, input, documents);
  },
});

function refuseRecipient(
  state: TicketingState,
  offer: InOrder,
  userId: string,
): Refusal | undefined {
  if (userId === offer.transfer.userId)
    return refuse("wrong_state", "These tickets are already yours. Send the link to someone else.");
  if ((state.tables.receipts.groups.find(userId)?.length ?? 0) >= maxReceiptsEach)
    return refuse("limit_reached", `One person can accept ${maxReceiptsEach} transfers at most.`);
  // The payer's limit has counted these tickets all along.
  return userId === offer.order.userId
    ? undefined
    : refuseOverLimit(state, userId, mergeLines(linesOf(placesIn(offer))));
}

function handOver(
  state: TicketingState,
  offer: InOrder,
  { userId, name, contact, key, digest, holders }: AcceptTransfer,
  documents: readonly Change[],
): Acceptance<InOrder> {
  const { campaign, now: at } = state;
  const recipient: Owner = { userId, name, contact };
  const places = placesIn(offer);
  const entries: Change[] = [];
  let order: Order = offer.order;
  for (const [index, before] of places.entries()) {
    const { owner: _sender, holder: _holder, name: _name, ...bare } = before;
    const given: Place = {
      ...bare,
      ...(userId !== order.userId && { owner: recipient }),
      ...(holders && { holder: holders[index] }),
    };
    const { place, change } = issueCode(state, order, given);
    order = replacePlace(order, before, place);
    entries.push(change);
  }
  const result = endTransfer({ ...offer, order }, { status: "accepted", at, userId });
  const receipt = state.tables.receipts.save({
    ...{ campaignId: campaign.id, position: campaign.version + 1, at, userId, key, digest },
    orderNo: order.no,
    transferId: offer.transfer.id,
  });
  const changes: Change[] = [
    ...saveCorrected(result.order).changes,
    ...documents,
    ...entries,
    receipt,
    { type: "event", event: { type: "record", name: "ticket.transferred", record: result } },
    tellOwner(state, order, recipient, "tickets_received"),
    ...ownersOf(order, places).map((sender) => tellOwner(state, order, sender, "tickets_taken")),
  ];
  return { changes, result };
}
