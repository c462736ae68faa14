import { type CampaignListener, CampaignWatch } from "./campaign-watch.ts";
import type { Credentials } from "./credentials.ts";
import { type LiveMessage, LiveSocket } from "./live-socket.ts";
import type { OrderListener, OrdersWatch } from "./orders-watch.ts";
import { onWake, platform, withJitter } from "./platform.ts";
import type { Requests } from "./requests.ts";
import type { OpenSocket } from "./transport.ts";

const pollEveryMs = 2000;
const ordersEveryMs = { withoutSocket: 4000, withSocket: 30_000 };
/** The server's limit. Further campaigns are polled. */
const campaignsPerSocket = 10;
/** Moving between two pages that both watch should not cost a new socket. */
const lingerMs = 1000;

/** Live updates over one WebSocket, polling for whatever it is not delivering. */
export class Live {
  readonly #requests: Requests;
  readonly #credentials: Credentials;
  readonly #socket: LiveSocket;
  readonly #campaigns = new Map<string, CampaignWatch>();
  readonly #orders: OrdersWatch;
  #pollTimer: ReturnType<typeof setTimeout> | undefined;
  #lingerTimer: ReturnType<typeof setTimeout> | undefined;
  #userId: string | null = null;
  #undo: (() => void)[] = [];

  constructor(
    requests: Requests,
    credentials: Credentials,
    orders: OrdersWatch,
    openSocket: OpenSocket | null,
  ) {
    this.#requests = requests;
    this.#credentials = credentials;
    this.#orders = orders;
    this.#socket = new LiveSocket(
      `${requests.baseUrl.replace(/^http/, "ws")}/v1/live`,
      openSocket,
      {
        onOpen: () => {
          for (const watch of this.#campaigns.values()) watch.isPushed = false;
          this.#announce();
          // Orders may have changed while there was no socket.
          void this.#orders.poll();
        },
        onMessage: (message) => this.#hear(message),
      },
    );
  }

  /**
   * Gives the campaign now, and again whenever it changes. A problem is given only while there is
   * no campaign to give. Returns a function that stops watching.
   */
  watchCampaign(id: string, listener: CampaignListener): () => void {
    const watch = this.#campaigns.get(id) ?? new CampaignWatch(id, this.#requests);
    this.#campaigns.set(id, watch);
    watch.listeners.add(listener);
    if (watch.campaign) listener({ ok: true, data: watch.campaign });
    else void watch.poll();
    this.#review();
    return () => {
      if (watch.listeners.delete(listener) && watch.listeners.size === 0)
        this.#campaigns.delete(id);
      this.#review();
    };
  }

  /** Gives each of the shopper's recent orders now, and any order again when it changes. */
  watchOrders(listener: OrderListener): () => void {
    this.#orders.listeners.add(listener);
    this.#orders.forget();
    void this.#orders.poll();
    this.#review();
    return () => {
      this.#orders.listeners.delete(listener);
      this.#review();
    };
  }

  stop(): void {
    this.#campaigns.clear();
    this.#orders.listeners.clear();
    this.#socket.close();
    clearTimeout(this.#pollTimer);
    clearTimeout(this.#lingerTimer);
    this.#pollTimer = undefined;
    for (const undo of this.#undo.splice(0)) undo();
  }

  #review(): void {
    clearTimeout(this.#lingerTimer);
    this.#announce();
    if (this.#campaigns.size + this.#orders.listeners.size === 0) {
      this.#lingerTimer = setTimeout(() => this.stop(), lingerMs);
    } else if (this.#pollTimer === undefined) {
      this.#userId = this.#credentials.userId;
      this.#undo = [
        onWake(() => this.#wake()),
        this.#credentials.onChange(() => this.#changeShopper()),
      ];
      this.#socket.open();
      this.#pollLater();
    }
  }

  #announce(): void {
    // Some boards are sent only to an eligible token.
    const token = this.#credentials.isApiKey ? null : this.#credentials.token;
    const campaignIds = [...this.#campaigns.keys()].slice(0, campaignsPerSocket);
    this.#socket.send({ campaignIds, ...(token !== null && { token }) });
  }

  #hear(message: LiveMessage): void {
    if (message.type === "campaign") this.#campaigns.get(message.campaign.id)?.hear(message);
    else if (message.type === "stock") this.#campaigns.get(message.campaignId)?.hear(message);
    else if (message.type === "hidden") this.#campaigns.get(message.campaignId)?.forget();
    else if (message.type === "order" && this.#orders.listeners.size > 0)
      void this.#orders.fetch(message.no);
    // A call with the same token is what gets it refreshed.
    else if (message.type === "unauthenticated")
      void this.#orders.poll(ordersEveryMs.withoutSocket);
  }

  #pollLater(): void {
    this.#pollTimer = setTimeout(() => {
      this.#pollLater();
      if (!platform.document?.hidden) this.#poll();
    }, withJitter(pollEveryMs));
  }

  #poll(): void {
    const { isOpen } = this.#socket;
    for (const watch of this.#campaigns.values()) {
      watch.isPushed &&= isOpen;
      if (!watch.isPushed) void watch.poll();
    }
    // News of an order can be lost between nodes, so it is polled even with a socket, but rarely.
    void this.#orders.poll(isOpen ? ordersEveryMs.withSocket : ordersEveryMs.withoutSocket);
  }

  /** A socket that slept can look open and be dead. */
  #wake(): void {
    this.#socket.close();
    this.#poll();
    this.#socket.open();
  }

  #changeShopper(): void {
    this.#announce();
    if (this.#userId === this.#credentials.userId) return;
    this.#userId = this.#credentials.userId;
    this.#orders.forget();
    void this.#orders.poll();
  }
}
