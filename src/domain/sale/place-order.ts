import { type Campaign, refuseUnlessOpen } from "../campaign.ts";
import { holdFor, noHold } from "../holds.ts";
import { needItemsAndLimits, refuseOverLimit } from "../limits.ts";
import { type Address, type KeyedRequest, type Order, pileOf } from "../order.ts";
import { newOrderNumber } from "../order-number.ts";
import { pairKey } from "../pair-key.ts";
import { type Refusal, refuse, refuseField } from "../refusal.ts";
import type { CrowdRule, Decision, State } from "../rule.ts";
import { moveLines } from "../rules/move-order.ts";
import { type Line, mergeLines, refuseShortStock } from "../stock.ts";

export interface PlaceOrder extends KeyedRequest {
  readonly lines: readonly Line[];
  readonly address: Address | null;
  readonly note: string | null;
  /** The total that the shopper agreed to. It never sets a price. */
  readonly expectedAmount?: number | undefined;
}

export const placeOrder: CrowdRule<PlaceOrder, Order> = {
  claim(campaign, input) {
    return refuseMissingAddress(campaign, input) ? [] : mergeLines(input.lines);
  },

  need(state, { userId, key, lines }): void {
    state.requests.want(pairKey(key, userId));
    needItemsAndLimits(state, userId, lines);
  },

  recall(state, { userId, key, digest }) {
    const no = state.requests.find(pairKey(key, userId));
    if (no === undefined) return undefined;
    const order = state.orders.get(no);
    return order.digest === digest ? { changes: [], result: order } : refuse("key_reused");
  },

  decide(state, input) {
    const wanted = mergeLines(input.lines);
    return (
      refuseUnlessOpen(state.campaign, state.now) ??
      refuseMissingAddress(state.campaign, input) ??
      refuseUnknownItem(state, input.lines) ??
      refuseOverLimit(state, input.userId, wanted) ??
      refuseShortStock(wanted, (item) => state.items.get(item)) ??
      hold(state, input, wanted)
    );
  },
};

function refuseMissingAddress(campaign: Campaign, input: PlaceOrder): Refusal | undefined {
  return campaign.rules.requiresAddress === true && input.address === null
    ? refuseField("address", "is required by this sale")
    : undefined;
}

function refuseUnknownItem(state: State, lines: readonly Line[]): Refusal | undefined {
  const index = lines.findIndex(({ item }) => !state.items.find(item));
  return index < 0
    ? undefined
    : refuseField(
        `lines[${index}].item`,
        `names no item here: ${JSON.stringify(lines[index]?.item)}`,
      );
}

function hold(
  { campaign, items, now, random }: State,
  input: PlaceOrder,
  wanted: readonly Line[],
): Decision<Order> {
  const lines = wanted.map(({ item, quantity }) => {
    const { name, price } = items.get(item);
    return { item, quantity, name, unitPrice: price };
  });
  const amount = lines.reduce((sum, line) => sum + line.quantity * line.unitPrice, 0);
  if (!Number.isSafeInteger(amount)) return refuseField("lines", "add up to too large an amount");
  if (amount !== (input.expectedAmount ?? amount)) {
    return refuse(
      "wrong_amount",
      `The prices come to ${amount}, not the ${input.expectedAmount} expected.`,
    );
  }

  const isFree = amount === 0;
  const { holdUntil, dueAt } = isFree ? noHold : holdFor(now, campaign.holdSeconds);
  const order: Order = {
    no: newOrderNumber(now, random),
    campaignId: campaign.id,
    position: campaign.version + 1,
    userId: input.userId,
    key: input.key,
    digest: input.digest,
    status: isFree ? "confirmed" : "held",
    amount,
    currency: campaign.currency,
    lines,
    address: input.address,
    note: input.note,
    trackingNumber: null,
    holdUntil,
    dueAt,
    createdAt: now,
    history: [],
    notices: isFree ? [{ type: "confirmed", at: now }] : [],
  };
  const stock = moveLines(order.no, lines, "order", "available", pileOf[order.status]);
  return { changes: [{ type: "order", order }, ...stock], result: order };
}
