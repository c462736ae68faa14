import type { Change } from "../../../core/change.ts";
import type { Order } from "../../../core/order.ts";
import { isRefusal, type Refusal, refuse, refuseField } from "../../../core/refusal.ts";
import type { Acceptance } from "../../../core/rule.ts";
import { orderRule, saveCorrected } from "../../../core/rules/move-order.ts";
import type { TicketingState, TicketingTypes } from "../types.ts";
import { changeHolders, needDocuments } from "./change-holders.ts";
import { entryOf, issueCode } from "./issue-code.ts";
import { ownerOf } from "./owners.ts";
import { type Holder, nameOn, type Owner, type Place, replacePlace } from "./places.ts";
import { ticketNamed } from "./ticket-id.ts";
import { tellOwner } from "./ticket-notices.ts";

export interface Corrected {
  readonly order: Order;
  readonly place: Place;
}

export const resendTickets = orderRule<{ readonly owners: readonly Owner[] }, null, TicketingTypes>(
  {
    decide: (state, order, { owners }) => ({
      changes: owners.map((owner) => tellOwner(state, order, owner, "tickets_resent")),
      result: null,
    }),
  },
);

/** For a code that has leaked. Its owner is sent the new one. */
export const reissueTicket = orderRule<
  { readonly ticketId: string; readonly request: string | undefined },
  Corrected,
  TicketingTypes
>({
  decide(state, order, { ticketId, request }) {
    const before = findValid(order, ticketId);
    if (isRefusal(before)) return before;
    if (request !== undefined && before.reissuedBy === request)
      return { changes: [], result: { order, place: before } };
    const { place, change } = issueCode(state, order, { ...before, reissuedBy: request });
    return save(state, order, before, place, [change]);
  },
});

/** The code stays. `holder` is given if the document is corrected too. */
export const renameTicket = orderRule<
  { readonly ticketId: string; readonly name: string; readonly holder?: Holder | undefined },
  Corrected,
  TicketingTypes
>({
  need: (state, _order, { holder }) => needDocuments(state, holder && [holder]),

  decide(state, order, { ticketId, name, holder }) {
    const before = findValid(order, ticketId);
    if (isRefusal(before)) return before;
    if (holder && !before.holder) return refuseField("document", "is only for a named ticket");
    if (name === nameOn(order, before) && (!holder || holder.digest === before.holder?.digest))
      return { changes: [], result: { order, place: before } };
    const documents = holder ? changeHolders(state, order, [before], [holder]) : [];
    if (isRefusal(documents)) return documents;
    const place: Place = before.holder
      ? { ...before, holder: holder ?? { ...before.holder, name } }
      : { ...before, name };
    const entry = state.tables.tickets.save({ ...entryOf(order, place), isCorrection: true });
    return save(state, order, before, place, [...documents, entry]);
  },
});

function findValid(order: Order, ticketId: string): Place | Refusal {
  const place = ticketNamed(order, ticketId);
  if (!place) return refuse("not_found", "The order has no such ticket.");
  return place.isRefunded ? refuse("wrong_state", "The ticket was refunded.") : place;
}

function save(
  state: TicketingState,
  stored: Order,
  before: Place,
  place: Place,
  more: readonly Change[],
): Acceptance<Corrected> {
  const order = replacePlace(stored, before, place);
  const notice = tellOwner(state, order, ownerOf(order, place), "tickets_reissued");
  return { changes: [...saveCorrected(order).changes, ...more, notice], result: { order, place } };
}
