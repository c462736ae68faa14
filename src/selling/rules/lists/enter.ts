import { isBeforeDraw, refuseUnlessOpen } from "../../../core/campaign.ts";
import type { Change } from "../../../core/change.ts";
import type { Address } from "../../../core/order.ts";
import { newOrderNumber } from "../../../core/order-number.ts";
import { priceLines } from "../../../core/pricing/price-lines.ts";
import { foldPlace } from "../../../core/pricing/shipping.ts";
import { isRefusal, type Refusal, refuse } from "../../../core/refusal.ts";
import type { CrowdRule, State } from "../../../core/rule.ts";
import { orderAccess, type PlaceOrder, refuseOtherAmount } from "../../../core/rules/new-order.ts";
import type { Line } from "../../../core/stock.ts";
import { refuseWhileWaiting } from "../../../core/unpaid-holds.ts";
import { countUse, discountOf } from "../promo-codes.ts";
import { needRegistration, refuseUnregistered } from "../reminders.ts";
import type { Seller, SellingState, SellingTypes } from "../types.ts";
import { codeFor, needCode } from "../use-code.ts";
import { dueNow } from "../wake.ts";
import { rankOf } from "./ballot.ts";
import { countWaiting, isOwed } from "./demand.ts";
import {
  type Entry,
  type EntryHead,
  isListOver,
  type Mark,
  maxEntriesEach,
  shapeOf,
} from "./entry.ts";
import { announce, headOf } from "./leave-list.ts";

/** An order of one line, with where it came from. */
export type Entering<Input extends PlaceOrder> = Input & { readonly marks: readonly Mark[] };

/** Joins the ballot until its entries close, and the waiting list after its draw. */
export function enteringWith<Input extends PlaceOrder, Types extends SellingTypes>(
  seller: Seller<Input, Types>,
): CrowdRule<Entering<Input>, EntryHead, Types> {
  return {
    // Whatever guards an order guards an entry, but there is no race to queue for.
    access: { ...orderAccess, pass: "none", silentBlock: "blocked" },
    stockNeeded: () => [],

    need(state, input): void {
      state.tables.entries.groups.want(input.userId);
      seller.placeOrder.need(state, input);
      needCode(state, input);
      needRegistration(state, input.userId);
    },

    recall(state, { userId, key, digest }) {
      const entry = state.tables.entries.groups.get(userId).find((each) => each.key === key);
      if (!entry) return undefined;
      return entry.digest === digest
        ? { changes: [], result: headOf(entry) }
        : refuse("key_reused");
    },

    decide(state, input) {
      const { campaign } = state;
      const list = isBeforeDraw(campaign) ? "ballot" : "waitlist";
      const code =
        refuseShutList(state) ??
        refuseUnregistered(state, input.userId) ??
        codeFor(state, input, input.lines);
      if (!("found" in code)) return code;
      const discount = code.found && discountOf(code.found);
      const priced =
        seller.refuseBuyer(state, input) ??
        refuseWhileWaiting(state, input.userId) ??
        refuseRepeat(state, input, list) ??
        priceLines(state, { address: input.address, discount }, { lines: input.lines });
      if (isRefusal(priced)) return priced;
      const refusal =
        refuseOtherAmount(priced.amount, input) ??
        (list === "waitlist" ? refuseWhileOnSale(state, seller, input) : undefined);
      if (refusal) return refusal;
      const entry = newEntry(state, seller, input, list);
      return { changes: addEntry(state, entry), result: headOf(entry) };
    },
  };
}

function refuseShutList({ campaign, goods, now }: SellingState): Refusal | undefined {
  const { status, ballot, waitlist, details } = campaign;
  if (status === "draft") return refuse("not_found");
  if (!ballot && !waitlist)
    return refuse("wrong_state", "The campaign has no ballot or waiting list.");
  if (isListOver(campaign, goods, now)) return refuse("closed");
  // A clock that is set back must not let an entry in behind the seal.
  if (ballot && now < ballot.entriesCloseAt && details.ballot?.phase === "open")
    return status === "paused" ? refuse("paused") : undefined;
  if (!waitlist || isBeforeDraw(campaign)) return refuse("closed", "Entries have closed.");
  return refuseUnlessOpen(campaign, now);
}

/** A ballot takes one entry from each person, and a waiting list one for each item. */
function refuseRepeat(
  { tables }: SellingState,
  { userId, lines }: PlaceOrder,
  list: Entry["list"],
): Refusal | undefined {
  const own = tables.entries.groups.get(userId);
  const earlier = own.find(({ status, item }) =>
    list === "ballot" ? status !== "withdrawn" : status === "waiting" && item === lines[0]?.item,
  );
  if (earlier)
    return {
      ...refuse("limit_reached", "You have entered already."),
      more: { entryId: earlier.id },
    };
  return own.length < maxEntriesEach
    ? undefined
    : refuse("limit_reached", "You have entered too many times.");
}

/** Otherwise the list would be a way round the waiting room. */
function refuseWhileOnSale<Input extends PlaceOrder, Types extends SellingTypes>(
  state: State<Types>,
  seller: Seller<Input, Types>,
  input: Input,
): Refusal | undefined {
  const item = state.items.get((input.lines[0] as Line).item);
  return isOwed(state, item) ||
    isRefusal(seller.take(state, { ...input, expectedAmount: undefined }))
    ? undefined
    : { ...refuse("wrong_state", "It is on sale. Order it instead."), item: item.key };
}

function newEntry<Input extends PlaceOrder, Types extends SellingTypes>(
  { campaign, now, random }: State<Types>,
  seller: Seller<Input, Types>,
  input: Entering<Input>,
  list: Entry["list"],
): Entry {
  const { userId, key, digest, contact, marks, expectedAmount: _, ...request } = input;
  const { item, quantity } = input.lines[0] as Line;
  return {
    id: newOrderNumber(now, random),
    campaignId: campaign.id,
    position: campaign.version + 1,
    createdAt: now,
    userId,
    key,
    digest,
    list,
    item,
    shape: shapeOf(quantity, seller.maySplit?.(input) ?? false),
    status: "waiting",
    reason: null,
    leftAt: null,
    orderNo: null,
    contact,
    marks: [...marks, ...deliveryMarks(input.address), ...(seller.marksOf?.(input) ?? [])],
    request,
  };
}

function deliveryMarks(address: Address | null): Mark[] {
  if (!address) return [];
  const { city = "", district = "", street } = address;
  return [["delivery", foldPlace(city + district + street)]];
}

/** An entry uses its code from now, so that one code cannot be entered many times over. */
function addEntry(state: SellingState, entry: Entry): Change[] {
  const { campaign, tables } = state;
  const rank = rankOf(campaign, entry);
  const changes = [
    tables.entries.save(entry),
    countWaiting(state, entry, 1),
    ...countUse(state, entry.request.promoCode, 1),
    announce("entry.created", entry),
  ];
  if (rank === null) return changes;
  changes.push(tables.queue.join({ id: entry.id, item: entry.item, shape: entry.shape, rank }));
  if (state.items.get(entry.item).available > 0) changes.push(dueNow(state));
  return changes;
}
