import { type Change, setDetails } from "../../../core/change.ts";
import type { NewItem } from "../../../core/item.ts";
import {
  type FieldError,
  isRefusal,
  type Refusal,
  refuse,
  refuseFields,
} from "../../../core/refusal.ts";
import type { Rule } from "../../../core/rule.ts";
import { addItems } from "../../../core/rules/item-rules.ts";
import { type Line, transfer } from "../../../core/stock.ts";
import type { TicketingState, TicketingTypes } from "../types.ts";
import { moveSeats, needSeats } from "./block-seats.ts";
import { layoutIdOf } from "./layout.ts";
import { isSeated, seatMapOf } from "./places.ts";

export interface LayoutChange {
  /** The layout that the new one was made from. */
  readonly from: string;
  readonly to: string;
  readonly added: readonly Line[];
  readonly removed: readonly string[];
}

/** Switches to a layout that is already stored, so that 80,000 seats arrive in one short commit. */
export const changeLayout: Rule<LayoutChange, null, TicketingTypes> = {
  need(state, { added, removed }): void {
    for (const { item } of added) state.items.want(item);
    if (removed.length > 0) needSeats(state, { seats: removed });
  },
  decide(state, change) {
    const { added, removed } = change;
    const stale = refuseStale(state, change);
    if (stale) return stale;
    if (removed.some((id) => !seatMapOf(state).isFree(id))) {
      return refuse("stock_in_use", "Some of these seats are held, sold or blocked.");
    }
    const errors = added.flatMap(({ item }, index) =>
      objectToTier(state, item, `added[${index}].item`),
    );
    if (errors.length > 0) return refuseFields(errors);
    const changes: Change[] = [
      switchLayout(state, change),
      ...moveSeats(state, removed, "restock", "available", null),
      ...stockSeats(added),
    ];
    return { changes, result: null };
  },
};

function stockSeats(added: readonly Line[]): Change[] {
  return added.flatMap(({ item, quantity }): Change[] => [
    { type: "editItem", key: item, terms: { details: { seated: true } } },
    {
      type: "stock",
      movement: {
        item,
        orderNo: null,
        reason: "stock",
        change: transfer(quantity, null, "available"),
      },
    },
  ]);
}

/** Adds tiers and their seats together. */
export const addSeatedItems: Rule<
  { readonly items: readonly NewItem[]; readonly layout: LayoutChange },
  null,
  TicketingTypes
> = {
  need: addItems.need,
  decide(state, { items, layout }) {
    const decision = refuseStale(state, layout) ?? addItems.decide(state, { items });
    if (isRefusal(decision)) return decision;
    return {
      changes: [...decision.changes, switchLayout(state, layout), ...stockSeats(layout.added)],
      result: null,
    };
  },
};

function refuseStale({ campaign }: TicketingState, { from }: LayoutChange): Refusal | undefined {
  return layoutIdOf(campaign) === from
    ? undefined
    : refuse("busy", "Someone else is changing the seats. Try again.");
}

function switchLayout({ campaign }: TicketingState, { to }: LayoutChange): Change {
  return setDetails(campaign, { layoutId: to });
}

function objectToTier(state: TicketingState, key: string, field: string): FieldError[] {
  const item = state.items.find(key);
  if (!item) return [{ field, message: `names no tier here: ${JSON.stringify(key)}` }];
  const message = `names a standing tier: ${JSON.stringify(key)}. Set its stock to 0 to give it seats`;
  return isSeated(item) || item.total === 0 ? [] : [{ field, message }];
}
