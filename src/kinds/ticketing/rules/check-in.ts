import type { Campaign, Instant } from "../../../core/campaign.ts";
import type { Change } from "../../../core/change.ts";
import type { Order } from "../../../core/order.ts";
import { refuse, refuseField } from "../../../core/refusal.ts";
import type { Acceptance } from "../../../core/rule.ts";
import { orderRule } from "../../../core/rules/move-order.ts";
import type { TicketingState, TicketingTypes } from "../types.ts";
import { recountAdmitted } from "./admitted.ts";
import { findDoubled, hasPass, isInside, passesOf, withPass } from "./passes.ts";
import { type Pass, type Place, placesOf, replacePlace } from "./places.ts";

export const voidVerdicts = ["refunded", "replaced", "cancelled"] as const;
export const verdicts = [
  "admitted",
  "used",
  "unused",
  "not_inside",
  ...voidVerdicts,
  "other_gate",
  "other_performance",
] as const;

export interface Scan {
  /** `admitted`, `left` and `undone` are successes. The others are refusals. */
  readonly verdict: (typeof verdicts)[number] | "left" | "undone";
  readonly order: Order;
  readonly place: Place;
}

interface CheckIn extends Omit<Pass, "at"> {
  readonly code: string;
  /** The tiers that this gate lets in, if not all. */
  readonly items?: readonly string[] | undefined;
}

export const noSuchTicket = refuse("not_found", "There is no such ticket.");

/** Under the campaign's lock, so of two doors that scan one ticket together, the second finds it used. */
export const checkIn = orderRule<CheckIn, Scan, TicketingTypes>({
  decide(state, order, { code, items, by, request, gate, direction = "in" }) {
    const { campaign, now } = state;
    const place = findPlace(campaign, order, code);
    if (!place) return noSuchTicket;
    const told = (verdict: Scan["verdict"]): Acceptance<Scan> => unchanged(verdict, order, place);
    const whyVoid = whyVoidOf(campaign, place, code);
    if (whyVoid) return told(whyVoid);

    // Its time is never before the last, so that it decides whether the holder is inside.
    const at = Math.max(now, passesOf(place).at(-1)?.at ?? 0);
    const pass = { at, by, request, gate, direction };
    const done = direction === "in" ? "admitted" : "left";
    const allowsReEntry = campaign.rules.reEntry === true;
    if (hasPass(place, pass)) return told(done);
    if (direction === "out") {
      if (!allowsReEntry) return refuseField("direction", "can be out only with rules.reEntry");
      if (!isInside(place)) return told("not_inside");
    } else {
      if (findDoubled(place, at, allowsReEntry)) return told("used");
      if (items && !items.includes(place.item)) return told("other_gate");
    }
    return save(state, done, order, place, withPass(place, pass));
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
    const { admission, passes: _passes, ...unused } = place;
    const whyVoid = whyVoidOf(state.campaign, place, code);
    if (whyVoid) return unchanged(whyVoid, order, place);
    if (!admission) return unchanged("unused", order, place);
    if (admission.at !== usedAt) return unchanged("used", order, place);
    return save(state, "undone", order, place, unused);
  },
});

export function codesOf({ code, oldCodes = [] }: Place): readonly string[] {
  return code === undefined ? [] : [code, ...oldCodes];
}

export function findPlace(
  { rehearsalOf }: Campaign,
  order: Order,
  code: string,
): Place | undefined {
  if (rehearsalOf !== null) return undefined;
  return placesOf(order).find((place) => codesOf(place).includes(code));
}

export function whyVoidOf(
  { cancelledAt }: Campaign,
  place: Place,
  code: string,
): (typeof voidVerdicts)[number] | undefined {
  if (cancelledAt !== null) return "cancelled";
  if (place.isRefunded) return "refunded";
  return place.code === code ? undefined : "replaced";
}

export function savePassage(state: TicketingState, order: Order): Change[] {
  return [{ type: "order", order }, ...recountAdmitted(state, order)];
}

function unchanged(verdict: Scan["verdict"], order: Order, place: Place): Acceptance<Scan> {
  return { changes: [], result: { verdict, order, place } };
}

function save(
  state: TicketingState,
  verdict: Scan["verdict"],
  stored: Order,
  before: Place,
  place: Place,
): Acceptance<Scan> {
  const order = replacePlace(stored, before, place);
  return { changes: savePassage(state, order), result: { verdict, order, place } };
}
