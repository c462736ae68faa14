import type { Credentials } from "./credentials.ts";
import type { Requests } from "./requests.ts";
import type { Order, Result } from "./types.ts";

export type OrderListener = (order: Order) => void;

const ordersPolled = 50;

/** The shopper's recent orders as last seen, and who wants to know. */
export class OrdersWatch {
  readonly listeners = new Set<OrderListener>();
  readonly #requests: Requests;
  readonly #credentials: Credentials;
  /** Each order as last shown, and the latest call that has answered with it. */
  readonly #seen = new Map<string, { events: number; call: number; text?: string }>();
  #calls = 0;
  #polledAt = Number.NEGATIVE_INFINITY;

  constructor(requests: Requests, credentials: Credentials) {
    this.#requests = requests;
    this.#credentials = credentials;
  }

  /** Has each order told again when it is next read. */
  forget(): void {
    for (const seen of this.#seen.values()) seen.text = undefined;
  }

  /** Does nothing if the last poll was within `unlessWithinMs`. */
  async poll(unlessWithinMs = 0): Promise<void> {
    const isDue = Math.abs(Date.now() - this.#polledAt) >= unlessWithinMs;
    if (this.listeners.size === 0 || !isDue) return;
    this.#polledAt = Date.now();
    if (this.#credentials.token === null) await this.#credentials.replace(null);
    if (this.#credentials.token === null) return;
    const call = { method: "GET", route: "/v1/orders", query: { limit: ordersPolled } };
    await this.follow(() => this.#requests.send(call));
  }

  async fetch(no: string): Promise<void> {
    const call = { method: "GET", route: "/v1/orders/{no}", path: { no } };
    await this.follow(() => this.#requests.sendWithRetries(call));
  }

  /** Makes a call, and tells of the order or the page of orders in its answer, if it has any. */
  async follow<Data>(ask: () => Promise<Result<Data>>): Promise<Result<Data>> {
    const call = ++this.#calls;
    const result = await ask();
    if (!result.ok || this.listeners.size === 0) return result;
    const { data = [result.data] } = result.data as { data?: unknown[] };
    for (const order of data.filter(isOrder)) this.#show(order, call);
    return result;
  }

  #show(order: Order, call: number): void {
    const events = order.history.length + order.notices.length;
    const [seen, text] = [this.#seen.get(order.no), JSON.stringify(order)];
    // Answers can overtake each other. Many changes add no event, and the later call then counts.
    const isStale = seen !== undefined && (events - seen.events || call - seen.call) < 0;
    if (isStale || order.userId !== this.#credentials.userId) return;
    this.#seen.set(order.no, { events, call, text });
    if (text !== seen?.text) for (const listener of [...this.listeners]) listener(order);
  }
}

function isOrder(answer: unknown): answer is Order {
  return Array.isArray((answer as Partial<Order>).history);
}
