import type { Item } from "../../../core/item.ts";
import type { ContactRequest } from "../../../core/kept-contacts.ts";
import { type Order, transitions } from "../../../core/order.ts";
import { isRefusal, type Refusal } from "../../../core/refusal.ts";
import { type Acceptance, withChanges } from "../../../core/rule.ts";
import { moveOrder } from "../../../core/rules/move-order.ts";
import { newOrder } from "../../../core/rules/new-order.ts";
import type { DrawState } from "../types.ts";
import {
  type Award,
  type CodeLocation,
  type Prize,
  prizeOf,
  reservationNameOf,
  savePrize,
} from "./prize.ts";

/**
 * Takes one of a prize that the caller has found to be there, and saves `counts` on it. Goods are held
 * until their winner gives an address, a code is delivered here, and the rest wait for another system.
 */
export function award(
  state: DrawState,
  item: Item,
  request: ContactRequest & { readonly buyerName?: string | undefined },
  winner: Pick<Award, "isGift" | "maskedName">,
  counts: Partial<Prize>,
): Acceptance<Order> | Refusal {
  const prize = prizeOf(item);
  const { delivery, codesIssued } = prize;
  const code = delivery === "code" ? nextCode(prize) : undefined;
  const made = newOrder(state, request, {
    lines: [{ item: item.key, quantity: 1 }],
    unitPrice: 0,
    holdSeconds: delivery === "goods" ? state.campaign.holdSeconds : undefined,
    notice: "prize",
    details: { award: { ...winner, delivery, code } satisfies Award },
  });
  if (isRefusal(made)) return made;
  if (!code) return withChanges(made, [savePrize(item, counts)]);
  const delivered = moveOrder(state, made.result, { action: transitions.fulfil, by: "system" });
  if (isRefusal(delivered)) return delivered;
  return {
    changes: [
      ...made.changes,
      ...delivered.changes,
      { type: "reserve", name: reservationNameOf(code), orderNo: made.result.no },
      savePrize(item, { ...counts, codesIssued: codesIssued + 1 }),
    ],
    result: delivered.result,
  };
}

function nextCode({ lots, codesIssued }: Prize): CodeLocation {
  let number = codesIssued;
  for (const { id, count } of lots) {
    if (number < count) return { lot: id, number };
    number -= count;
  }
  throw new Error("A prize has more stock than codes.");
}
