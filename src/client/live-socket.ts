import { withJitter } from "./platform.ts";
import { parseObject } from "./requests.ts";
import type { OpenSocket, Socket } from "./transport.ts";
import type { Campaign, Item, Order } from "./types.ts";

export type LiveMessage =
  | { type: "campaign"; campaign: Campaign }
  | {
      type: "stock";
      campaignId: string;
      items: Pick<Item, "key" | "total" | "available" | "held" | "sold">[];
    }
  | { type: "hidden"; campaignId: string }
  | { type: "order"; no: string; status: Order["status"] }
  | { type: "unauthenticated" }
  | { type: "heartbeat" };

interface Events {
  onOpen(): void;
  onMessage(message: LiveMessage): void;
}

// The server speaks every 20 seconds.
const silenceMs = 50_000;
const longestPauseMs = 30_000;

/** A WebSocket that comes back by itself, for as long as it is wanted. */
export class LiveSocket {
  isOpen = false;
  readonly #url: string;
  readonly #openSocket: OpenSocket | null;
  readonly #events: Events;
  #socket: Socket | undefined;
  #timer: ReturnType<typeof setTimeout> | undefined;
  #failures = 0;

  constructor(url: string, openSocket: OpenSocket | null, events: Events) {
    this.#url = url;
    this.#openSocket = openSocket;
    this.#events = events;
  }

  /** Does nothing if it is open, opening, or waiting to try again. */
  open(): void {
    if (this.#openSocket === null || this.#timer !== undefined) return;
    this.#after(silenceMs, () => this.#reopenLater());
    try {
      const socket: Socket = this.#openSocket(this.#url, {
        onOpen: () => this.#socket === socket && this.#opened(),
        onMessage: (text) => this.#socket === socket && this.#heard(text),
        onClose: () => this.#socket === socket && this.#reopenLater(),
      });
      this.#socket = socket;
    } catch {
      this.#reopenLater();
    }
  }

  send(message: object): void {
    if (this.isOpen) this.#socket?.send(JSON.stringify(message));
  }

  close(): void {
    const socket = this.#socket;
    clearTimeout(this.#timer);
    this.#timer = this.#socket = undefined;
    this.isOpen = false;
    socket?.close();
  }

  #opened(): void {
    this.isOpen = true;
    this.#events.onOpen();
  }

  #heard(text: string): void {
    const message = parseObject(text) as LiveMessage | undefined;
    // Only a socket that has lasted counts as a success, or one that keeps being dropped would spin.
    if (message?.type === "heartbeat") this.#failures = 0;
    this.#after(silenceMs, () => this.#reopenLater());
    if (message) this.#events.onMessage(message);
  }

  #reopenLater(): void {
    this.close();
    this.#after(withJitter(Math.min(1000 * 2 ** this.#failures++, longestPauseMs)), () => {
      this.#timer = undefined;
      this.open();
    });
  }

  #after(ms: number, action: () => void): void {
    clearTimeout(this.#timer);
    this.#timer = setTimeout(action, ms);
  }
}
