import type { TokenContact } from "../contact.ts";
import { holdFor, noHold } from "../holds.ts";
import type { KindTypes } from "../kind-types.ts";
import {
  type Address,
  type KeyedRequest,
  type Notice,
  type Order,
  stockStateOf,
} from "../order.ts";
import { newOrderNumber } from "../order-number.ts";
import { pairKey } from "../pair-key.ts";
import type { Discount } from "../pricing/price.ts";
import { priceLines } from "../pricing/price-lines.ts";
import { isRefusal, type Refusal, refuse, refuseField } from "../refusal.ts";
import type { Acceptance, AccessPolicy, State } from "../rule.ts";
import type { Metadata } from "../selling-terms.ts";
import type { Line } from "../stock.ts";
import { moveGoods } from "./move-order.ts";

export interface PlaceOrder extends KeyedRequest {
  /** `item` is empty on a line that names only seats. */
  readonly lines: readonly Line[];
  readonly address: Address | null;
  readonly note: string | null;
  /** The total that the shopper agreed to. It never sets a price. */
  readonly expectedAmount?: number | undefined;
  readonly buyerName?: string | undefined;
  /** In its plain form. Whoever checks it also sets the discount. */
  readonly promoCode?: string | undefined;
  readonly discount?: Discount | undefined;
  readonly metadata?: Metadata | undefined;
  readonly contact?: TokenContact | undefined;
}

export const orderAccess: AccessPolicy = {
  action: "order",
  pass: "spent",
  silentBlock: "all_held",
};

export function needRequest(state: State, { key, userId }: KeyedRequest): void {
  state.requests.want(pairKey(key, userId));
}

export function recallOrder(
  state: State,
  { userId, key, digest }: KeyedRequest,
): Acceptance<Order> | Refusal | undefined {
  const no = state.requests.find(pairKey(key, userId));
  if (no === undefined) return undefined;
  const order = state.orders.get(no);
  return order.digest === digest ? { changes: [], result: order } : refuse("key_reused");
}

export function refuseUnknownItem(
  state: State,
  lines: readonly Line[],
  first = 0,
): Refusal | undefined {
  const index = lines.findIndex(({ item }) => !state.items.find(item));
  return index < 0
    ? undefined
    : refuseField(
        `lines[${first + index}].item`,
        `names no item here: ${JSON.stringify(lines[index]?.item)}`,
      );
}

export function refuseOtherAmount(
  amount: number,
  { expectedAmount = amount }: Pick<PlaceOrder, "expectedAmount">,
): Refusal | undefined {
  return amount === expectedAmount
    ? undefined
    : refuse("wrong_amount", `The prices come to ${amount}, not the ${expectedAmount} expected.`);
}

export interface OrderTerms<Types extends KindTypes = KindTypes> {
  /** At most one for each item and price type. */
  readonly lines: readonly Line[];
  /** In place of each item's price. */
  readonly unitPrice?: number | undefined;
  /** It costs nothing at all, and is outside the rounds. */
  readonly isGift?: boolean | undefined;
  /** Its buyer takes it there and then, so it has no shipping. */
  readonly isHandedOver?: boolean | undefined;
  /** In place of the campaign's. An order that gives one is held even if it is free. */
  readonly holdSeconds?: number | undefined;
  /** In place of the campaign's hold, if there is anything to pay. */
  readonly paySeconds?: number | undefined;
  /** For a hold that its owner can do nothing about. */
  readonly hasNoReminder?: boolean;
  /** For an order that its owner did not ask for: what they are told of it. */
  readonly notice?: Notice["type"] | undefined;
  readonly entryId?: string | undefined;
  readonly details?: Types["order"];
}

/** Takes stock that the caller has found to be there. An order of amount 0 is confirmed at once. */
export function newOrder<Types extends KindTypes>(
  state: State<Types>,
  request: KeyedRequest & Partial<PlaceOrder>,
  terms: OrderTerms<NoInfer<Types>>,
): Acceptance<Order> | Refusal {
  const { campaign, now, random } = state;
  const priced = priceLines(state, request, terms);
  if (isRefusal(priced)) return priced;
  const { amount, lines, charges } = priced;
  const changed = refuseOtherAmount(amount, request);
  if (changed) return changed;

  const isHeld = amount > 0 || terms.holdSeconds !== undefined;
  const { holdUntil, dueAt } = isHeld
    ? holdFor(now, terms.holdSeconds ?? terms.paySeconds ?? campaign.holdSeconds)
    : noHold;
  const notice = terms.notice ?? (isHeld ? undefined : "confirmed");
  const [{ buyerName }, { details = null }] = [request, terms];
  const order: Order = {
    no: newOrderNumber(now, random),
    campaignId: campaign.id,
    position: campaign.version + 1,
    userId: request.userId,
    key: request.key,
    digest: request.digest,
    status: isHeld ? "held" : "confirmed",
    amount,
    currency: campaign.currency,
    lines,
    address: request.address ?? null,
    note: request.note ?? null,
    trackingNumber: null,
    holdUntil,
    dueAt: terms.hasNoReminder ? holdUntil : dueAt,
    createdAt: now,
    history: [],
    notices: notice ? [{ type: notice, at: now }] : [],
    details: buyerName === undefined ? details : { buyerName, ...details },
    charges: charges.length > 0 ? charges : undefined,
    promoCode: request.promoCode,
    metadata: request.metadata,
    contact: request.contact,
    entryId: terms.entryId,
    isInRound: (campaign.rounds.length > 0 && !terms.isGift) || undefined,
  };
  const placed = moveGoods(
    state,
    order,
    state.goods.whole(order),
    "order",
    "available",
    stockStateOf[order.status],
  );
  if (!terms.notice) return placed;
  const changes = placed.changes.map((change) =>
    change.type === "order" ? { ...change, isUnasked: true } : change,
  );
  return { ...placed, changes };
}
