import type { Holdings } from "./campaign-state.ts";
import type { Item } from "./item.ts";
import { type Refusal, refuse, refuseItem } from "./refusal.ts";
import type { State } from "./rule.ts";
import type { ItemSellingTerms, SellingTerms } from "./selling-terms.ts";
import type { Line } from "./stock.ts";

/** Asks for the items on the lines and, only if a limit covers them, for what the person has. */
export function needItemsAndLimits(state: State, userId: string, lines: readonly Line[]): void {
  for (const { item } of lines) state.items.want(item);
  const { setsLimit } = state.announced;
  if (!setsLimit && !isLimited(state, lines)) return;
  const holdings = state.holdings.want(userId);
  state.goods.received?.need(state, userId);
  // Only an item says which product it is a variant of.
  if (holdings && (setsLimit || state.campaign.products.length > 0))
    for (const key of holdings.keys()) state.items.want(key);
}

interface LimitEdit extends Partial<Pick<SellingTerms, "products">>, ItemSellingTerms {
  readonly perUserLimit?: number | null;
}

/** Makes the batch load users' holdings, which its later commands need to check the new limit. */
export function announceLimit(state: State, { perUserLimit, products, product }: LimitEdit): void {
  if (typeof perUserLimit === "number" || products || product) state.announced.setsLimit = true;
}

/** At most one line for each item. */
export function refuseOverLimit(
  state: State,
  userId: string,
  lines: readonly Line[],
): Refusal | undefined {
  if (!isLimited(state, lines)) return undefined;
  const holdings = holdingsOf(state, userId);
  let units = 0;
  for (const { item, quantity } of lines) {
    const { perUserLimit, product } = state.items.get(item);
    const productLimit = limitOfProduct(state, product);
    if (
      exceeds((holdings.get(item) ?? 0) + quantity, perUserLimit) ||
      (productLimit !== null && unitsOfProduct(state, product, holdings, lines) > productLimit)
    )
      return refuseItem("limit_reached", item);
    units += quantity;
  }
  for (const quantity of holdings.values()) units += quantity;
  return exceeds(units, state.campaign.perUserLimit) ? refuse("limit_reached") : undefined;
}

function holdingsOf(state: State, userId: string): Holdings {
  const own = state.holdings.get(userId);
  const received = state.goods.received?.read(state, userId);
  if (!received?.length) return own;
  const all = new Map(own);
  for (const { item, quantity } of received) all.set(item, (all.get(item) ?? 0) + quantity);
  return all;
}

export function exceeds(units: number, limit: number | null): boolean {
  return limit !== null && units > limit;
}

function limitOfProduct({ campaign }: State, product: Item["product"]): number | null {
  if (!product) return null;
  return campaign.products.find(({ key }) => key === product)?.perUserLimit ?? null;
}

function unitsOfProduct(
  { items }: State,
  product: Item["product"],
  holdings: Holdings,
  lines: readonly Line[],
): number {
  return [...Array.from(holdings, ([item, quantity]) => ({ item, quantity })), ...lines]
    .filter(({ item }) => items.get(item).product === product)
    .reduce((units, { quantity }) => units + quantity, 0);
}

function isLimited(state: State, lines: readonly Line[]): boolean {
  return (
    state.campaign.perUserLimit !== null ||
    lines.some((line) => {
      const item = state.items.peek(line.item);
      return item && (item.perUserLimit ?? limitOfProduct(state, item.product)) !== null;
    })
  );
}
