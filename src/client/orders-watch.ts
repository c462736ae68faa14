import type { Credentials } from "./credentials.ts";
import type { Requests } from "./requests.ts";
import type { Order } from "./types.ts";

export type OrderListener = (order: Order) => void;

const ordersPolled = 50;

/** The shopper's recent orders as last seen, and who wants to know. */
export class OrdersWatch {
  readonly listeners = new Set<OrderListener>();
  readonly #requests: Requests;
  readonly #credentials: Credentials;
  /** Each order as last shown. A late answer has fewer events, and so cannot take a status back. */
  readonly #seen = new Map<string, { events: number; text: string }>();
  #polledAt = Number.NEGATIVE_INFINITY;

  constructor(requests: Requests, credentials: Credentials) {
    this.#requests = requests;
    this.#credentials = credentials;
  }

  forget(): void {
    this.#seen.clear();
  }

  /** Does nothing if the last poll was within `unlessWithinMs`. */
  async poll(unlessWithinMs = 0): Promise<void> {
    const isDue = Math.abs(Date.now() - this.#polledAt) >= unlessWithinMs;
    if (this.listeners.size === 0 || !isDue) return;
    this.#polledAt = Date.now();
    if (this.#credentials.token === null) await this.#credentials.replace(null);
    if (this.#credentials.token === null) return;
    const call = { method: "GET", route: "/v1/orders", query: { limit: ordersPolled } };
    const result = await this.#requests.send<{ data: Order[] }>(call);
    if (result.ok) for (const order of result.data.data) this.show(order);
  }

  async fetch(no: string): Promise<void> {
    const call = { method: "GET", route: "/v1/orders/{no}", path: { no } };
    const result = await this.#requests.sendWithRetries<Order>(call);
    if (result.ok) this.show(result.data);
  }

  show(order: Order): void {
    const events = order.history.length + order.notices.length;
    const [seen, text] = [this.#seen.get(order.no), JSON.stringify(order)];
    const isNews = !seen || (events >= seen.events && text !== seen.text);
    if (!isNews || order.userId !== this.#credentials.userId) return;
    this.#seen.set(order.no, { events, text });
    for (const listener of [...this.listeners]) listener(order);
  }
}
