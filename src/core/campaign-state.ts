import type { Campaign, Instant } from "./campaign.ts";
import type { Change, Confirmation } from "./change.ts";
import type { Counter } from "./counters.ts";
import type { CampaignEvent } from "./event.ts";
import type { Goods } from "./goods.ts";
import type { History } from "./history.ts";
import type { Item } from "./item.ts";
import type { NewJob } from "./job.ts";
import { KeyedRows } from "./keyed-rows.ts";
import type { KindRules } from "./kind.ts";
import { StockView } from "./kind-rows.ts";
import type { LedgerEntry, Movement } from "./ledger.ts";
import { Loaded } from "./loaded.ts";
import { type Order, stockStateOf, unrefundedLines } from "./order.ts";
import type { Random } from "./order-number.ts";
import { pairKey } from "./pair-key.ts";
import type { Payment } from "./payments/payment.ts";
import type { Refund } from "./payments/refund.ts";
import { Records } from "./records.ts";
import { Reservations } from "./reservations.ts";
import { addToStock, noStock } from "./stock.ts";

/** The units of each item in one person's live orders. */
export type Holdings = Map<string, number>;

/** Adds an order's units to its owner's holdings, or with a sign of -1 takes them away. */
export function countInto(
  holdings: Holdings,
  order: Pick<Order, "status" | "lines">,
  sign: 1 | -1,
): void {
  if (stockStateOf[order.status] === "available") return;
  for (const { item, quantity } of unrefundedLines(order)) {
    holdings.set(item, (holdings.get(item) ?? 0) + sign * quantity);
  }
}

/** A unit that was written off stays taken, or its round would sell one of a later round's in its place. */
export function countIntoRounds(taken: Holdings, order: Order, sign: 1 | -1): void {
  countInto(taken, order, sign);
  for (const { item, writtenOff } of order.lines)
    if (writtenOff) taken.set(item, (taken.get(item) ?? 0) + sign * writtenOff);
}

/** What a batch has loaded of one campaign, with its changes so far and what they leave to write. */
export class CampaignState {
  readonly now: Instant;
  readonly random: Random;
  readonly kind: KindRules;
  readonly goods: Goods;
  /** The campaign as it was when locked. */
  readonly stored: Campaign;

  readonly items = new Loaded<Item>("item");
  /** Every item's key in order of display, under the campaign's id. Loading it loads the items. */
  readonly itemKeys = new Loaded<readonly string[]>("items of");
  readonly orders = new Loaded<Order>("order");
  /** Order numbers, by `pairKey(idempotency key, user id)`. */
  readonly requests = new Loaded<string>("request");
  /** By user id. */
  readonly holdings = new Loaded<Holdings>("holdings of");
  /** By `pairKey(order number, reference)`. */
  readonly confirmations = new Loaded<Confirmation>("confirmation");
  /** By order number. */
  readonly payments = new Records<Payment>("payments of");
  /** By order number. */
  readonly refunds = new Records<Refund>("refunds of");
  readonly reservations = new Reservations("reservation");
  readonly counters = new KeyedRows<Counter>("counter", ({ name }) => name);
  /** The batch's rows of the kind's own tables. */
  readonly tables: Readonly<Record<string, object>>;

  /** The request id of the command being applied. */
  requestId: string | null = null;
  /** The ids of the requests that have changed anything. */
  readonly changedBy = new Set<string>();

  /** Set while loading if a command will add a limit or a registration, so that later commands load what it reads. */
  readonly announced = { setsLimit: false, setsRegistration: false };

  /** Each changed item as it was stored, or `undefined` for a new one. */
  readonly changedItems = new Map<string, Item | undefined>();
  readonly newOrders = new Set<string>();
  /** Each changed order as it was stored. */
  readonly changedOrders = new Map<string, Order>();
  readonly newLedgerEntries: LedgerEntry[] = [];
  readonly newConfirmations: Confirmation[] = [];
  /** New orders that their owners did not just ask for, so their open pages must be told. */
  readonly unaskedOrders: string[] = [];
  readonly newJobs: NewJob[] = [];
  readonly events: CampaignEvent[] = [];

  readonly #campaign: { -readonly [Field in keyof Campaign]: Campaign[Field] };

  constructor(kind: KindRules, campaign: Campaign, now: Instant, random: Random) {
    this.now = now;
    this.random = random;
    this.kind = kind;
    this.goods = kind.goods;
    this.tables = Object.fromEntries(
      Object.entries(kind.tables).map(([name, table]) => [name, table.create()]),
    );
    this.stored = campaign;
    this.#campaign = { ...campaign };
  }

  get campaign(): Campaign {
    return this.#campaign;
  }

  /** The changed items as they now are, without those that were removed. */
  itemsAfterChange(): Item[] {
    return [...this.changedItems.keys()].flatMap((key) => this.items.find(key) ?? []);
  }

  /** Sets the history for the commit that is about to be written. */
  stamp(history: History): void {
    this.#campaign.history = history;
  }

  apply(change: Change): void {
    if (change.type === "steps") {
      for (const step of change.steps) this.apply(step);
      return;
    }
    this.#campaign.version += 1;
    if (this.requestId !== null) this.changedBy.add(this.requestId);
    switch (change.type) {
      case "campaign":
        Object.assign(this.#campaign, change.set);
        break;
      case "addItem": {
        const position = this.#campaign.version;
        this.#campaign.itemCount += 1;
        this.#putItem(change.key, { ...change.terms, ...noStock, key: change.key, position });
        break;
      }
      case "editItem":
        this.#putItem(change.key, { ...this.items.get(change.key), ...change.terms });
        break;
      case "removeItem":
        this.#campaign.itemCount -= 1;
        this.#putItem(change.key, null);
        break;
      case "stock":
        this.#moveStock(change.movement, change.counts);
        break;
      case "order":
        this.#putOrder(change.order);
        if (change.isUnasked) this.unaskedOrders.push(change.order.no);
        break;
      case "confirmation": {
        const { confirmation } = change;
        this.confirmations.set(pairKey(confirmation.orderNo, confirmation.reference), confirmation);
        this.newConfirmations.push(confirmation);
        break;
      }
      case "payment":
        this.payments.put(change.payment.orderNo, change.payment);
        break;
      case "refund":
        this.#putRefund(change.refund);
        break;
      case "reserve":
        this.reservations.take(change.name, { orderNo: change.orderNo });
        break;
      case "release":
        this.reservations.release(change.name);
        break;
      case "counter":
        this.counters.put(change.counter);
        break;
      case "row":
        change.table.put(change.row);
        break;
      case "event":
        this.events.push(change.event);
        break;
      case "job":
        this.newJobs.push(change.job);
        break;
    }
  }

  #putRefund(refund: Refund): void {
    const before = this.refunds.put(refund.orderNo, refund);
    if (before?.status !== refund.status)
      this.events.push({ type: "refund", refund, isNew: !before });
  }

  #putItem(key: string, item: Item | null): void {
    if (!this.changedItems.has(key)) this.changedItems.set(key, this.items.find(key));
    const campaign = this.#campaign;
    campaign.details = this.kind.inventory.follow(
      campaign.details,
      this.items.find(key),
      item ?? undefined,
    );
    const keys = this.itemKeys.peek(campaign.id);
    if (keys && !item)
      this.itemKeys.set(
        campaign.id,
        keys.filter((other) => other !== key),
      );
    else if (keys && !this.items.find(key)) this.itemKeys.set(campaign.id, [...keys, key]);
    this.items.set(key, item);
  }

  #moveStock(movement: Movement, counts = movement.change): void {
    const { item: key, orderNo, reason, change, seats } = movement;
    const item = this.items.get(key);
    const after = addToStock(item, counts);
    this.#putItem(key, { ...item, ...after });
    if (item.waiting) this.#tellWaiting(key, counts.available);
    const isSoldOut = item.sold < item.total && after.sold === after.total && after.sold > 0;
    if (isSoldOut && this.kind.inventory.isTracked(item)) {
      this.events.push({ type: "soldOut", item: this.items.get(key) });
    }
    for (const table of Object.values(this.tables))
      if (table instanceof StockView) table.peek(this.#campaign.id)?.follow(movement);
    const seq = ++this.#campaign.ledgerLength;
    this.newLedgerEntries.push({
      seq,
      at: this.now,
      item: key,
      orderNo,
      reason,
      change,
      seats,
      after,
      requestId: this.requestId,
    });
  }

  /** Stock that comes free makes the campaign due, so that its list is served in the same commit. */
  #tellWaiting(key: string, freed: number): void {
    const item = this.items.get(key);
    const unfit = freed > 0 ? 0 : Math.max((item.unfit ?? 0) + freed, 0);
    this.#putItem(key, { ...item, unfit });
    if (freed > 0) this.#campaign.dueAt = this.now;
  }

  #putOrder(given: Order): void {
    const before = this.orders.peek(given.no);
    // One command can make several orders, and each needs a position of its own.
    const { version: position } = this.#campaign;
    const order = before || given.position === position ? given : { ...given, position };
    this.orders.set(order.no, order);
    if (!before) {
      this.newOrders.add(order.no);
      this.payments.set(order.no, null);
      this.requests.set(pairKey(order.key, order.userId), order.no);
    } else if (!this.newOrders.has(order.no) && !this.changedOrders.has(order.no)) {
      this.changedOrders.set(order.no, before);
    }
    if (before?.status !== order.status) this.events.push({ type: "transition", order });
    for (const notice of order.notices.slice(before?.notices.length)) {
      this.events.push({ type: "notice", order, notice });
    }
    if (order.isInRound) this.#countInRounds(before, order);
    const holdings = this.holdings.peek(order.userId);
    if (holdings) {
      if (before) countInto(holdings, before, -1);
      countInto(holdings, order, 1);
    }
  }

  #countInRounds(before: Order | undefined, after: Order): void {
    const change: Holdings = new Map();
    if (before) countIntoRounds(change, before, -1);
    countIntoRounds(change, after, 1);
    for (const [key, units] of change) {
      if (units === 0) continue;
      const item = this.items.get(key);
      this.#putItem(key, { ...item, inRounds: (item.inRounds ?? 0) + units });
    }
  }
}
