import type { Order } from "../order.ts";
import { refuse } from "../refusal.ts";
import { orderRule } from "../rules/move-order.ts";
import { type Admission, type Place, placesOf, withPlaces } from "./places.ts";

export const verdicts = ["admitted", "used", "refunded", "cancelled", "other_performance"] as const;

export interface Scan {
  readonly verdict: (typeof verdicts)[number];
  readonly order: Order;
  readonly place: Place;
}

/** Under the campaign's lock, so of two doors that scan one ticket together, the second finds it used. */
export const checkIn = orderRule<Omit<Admission, "at"> & { readonly code: string }, Scan>({
  decide({ campaign, now }, order, { code, by, request }) {
    const places = placesOf(order);
    const found = places.find((place) => place.code === code);
    if (!found || campaign.rehearsalOf !== null)
      return refuse("not_found", "There is no such ticket.");
    const told = (verdict: Scan["verdict"]): { changes: []; result: Scan } => ({
      changes: [],
      result: { verdict, order, place: found },
    });
    if (found.isRefunded) return told("refunded");
    if (campaign.cancelledAt !== null) return told("cancelled");
    if (found.admission)
      return told(request !== null && found.admission.request === request ? "admitted" : "used");

    const place = { ...found, admission: { at: now, by, request } };
    const admitted = withPlaces(order, places.with(places.indexOf(found), place));
    const details = { ...campaign.details, admitted: Number(campaign.details.admitted ?? 0) + 1 };
    return {
      changes: [
        { type: "order", order: admitted },
        { type: "campaign", set: { details } },
      ],
      result: { verdict: "admitted", order: admitted, place },
    };
  },
});
