import { type Refusal, refuse, refuseItem } from "./refusal.ts";
import type { State } from "./rule.ts";
import type { Line } from "./stock.ts";

/** Asks for the items on the lines and, only if a limit covers them, for what the person has. */
export function needItemsAndLimits(state: State, userId: string, lines: readonly Line[]): void {
  for (const { item } of lines) state.items.want(item);
  if (state.announced.setsLimit || isLimited(state, lines)) state.holdings.want(userId);
}

/** Makes the batch load users' holdings, which its later commands need to check the new limit. */
export function announceLimit(state: State, edit: { readonly perUserLimit?: number | null }): void {
  if (typeof edit.perUserLimit === "number") state.announced.setsLimit = true;
}

export function refuseOverLimit(
  state: State,
  userId: string,
  lines: readonly Line[],
): Refusal | undefined {
  if (!isLimited(state, lines)) return undefined;
  const holdings = state.holdings.get(userId);
  let units = 0;
  for (const { item, quantity } of lines) {
    if (exceeds((holdings.get(item) ?? 0) + quantity, state.items.get(item).perUserLimit)) {
      return refuseItem("limit_reached", item);
    }
    units += quantity;
  }
  for (const quantity of holdings.values()) units += quantity;
  return exceeds(units, state.campaign.perUserLimit) ? refuse("limit_reached") : undefined;
}

export function exceeds(units: number, limit: number | null): boolean {
  return limit !== null && units > limit;
}

function isLimited(state: State, lines: readonly Line[]): boolean {
  return (
    state.campaign.perUserLimit !== null ||
    lines.some(({ item }) => typeof state.items.peek(item)?.perUserLimit === "number")
  );
}
