import type { Campaign, Instant } from "../../../core/campaign.ts";
import type { Order } from "../../../core/order.ts";
import { refuse } from "../../../core/refusal.ts";
import type { Acceptance } from "../../../core/rule.ts";
import { orderRule } from "../../../core/rules/move-order.ts";
import type { TicketingState, TicketingTypes } from "../types.ts";
import { recountAdmitted } from "./admitted.ts";
import { type CheckInRecord, type Place, placesOf, withPlaces } from "./places.ts";

export const verdicts = [
  "admitted",
  "used",
  "unused",
  "refunded",
  "cancelled",
  "other_performance",
] as const;

export interface Scan {
  /** `undone` answers an undo, as `admitted` does a check-in. The others are refusals. */
  readonly verdict: (typeof verdicts)[number] | "undone";
  readonly order: Order;
  readonly place: Place;
}

const noSuchTicket = refuse("not_found", "There is no such ticket.");

/** Under the campaign's lock, so of two doors that scan one ticket together, the second finds it used. */
export const checkIn = orderRule<
  Omit<CheckInRecord, "at"> & { readonly code: string },
  Scan,
  TicketingTypes
>({
  decide(state, order, { code, by, request }) {
    const place = findPlace(state.campaign, order, code);
    if (!place) return noSuchTicket;
    const told = (verdict: Scan["verdict"]): Acceptance<Scan> => unchanged(verdict, order, place);
    const whyVoid = whyVoidOf(state.campaign, place);
    if (whyVoid) return told(whyVoid);
    if (place.admission)
      return told(request !== null && place.admission.request === request ? "admitted" : "used");
    return save(state, "admitted", order, { ...place, admission: { at: state.now, by, request } });
  },
});

/** Takes back the admission made at `usedAt`, and never a later one that the caller has not seen. */
export const undoCheckIn = orderRule<
  { code: string; usedAt: Instant | undefined },
  Scan,
  TicketingTypes
>({
  decide(state, order, { code, usedAt }) {
    const place = findPlace(state.campaign, order, code);
    if (!place) return noSuchTicket;
    const { admission, ...unused } = place;
    const whyVoid = whyVoidOf(state.campaign, place);
    if (whyVoid) return unchanged(whyVoid, order, place);
    if (!admission) return unchanged("unused", order, place);
    if (admission.at !== usedAt) return unchanged("used", order, place);
    return save(state, "undone", order, unused);
  },
});

function findPlace({ rehearsalOf }: Campaign, order: Order, code: string): Place | undefined {
  return rehearsalOf === null ? placesOf(order).find((place) => place.code === code) : undefined;
}

function whyVoidOf({ cancelledAt }: Campaign, place: Place): Scan["verdict"] | undefined {
  if (cancelledAt !== null) return "cancelled";
  return place.isRefunded ? "refunded" : undefined;
}

function unchanged(verdict: Scan["verdict"], order: Order, place: Place): Acceptance<Scan> {
  return { changes: [], result: { verdict, order, place } };
}

function save(
  state: TicketingState,
  verdict: Scan["verdict"],
  before: Order,
  place: Place,
): Acceptance<Scan> {
  const places = placesOf(before).map((each) => (each.code === place.code ? place : each));
  const order = withPlaces(before, places);
  return {
    changes: [{ type: "order", order }, ...recountAdmitted(state, order)],
    result: { verdict, order, place },
  };
}
