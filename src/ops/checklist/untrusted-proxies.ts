import type { IncomingMessage } from "node:http";
import type { Socket } from "node:net";
import proxyAddress from "@fastify/proxy-addr";
import { LRUCache } from "lru-cache";
import type { Logger } from "pino";
import type { EventBus } from "../../engine/live/event-bus.ts";
import type { Settings } from "../../runtime/config/settings.ts";

// Anyone can send these headers, so the list and its lines in the log are bounded.
const maxPeers = 10;
const keptMs = 3_600_000;

/** The untrusted peers that have lately sent forwarding headers to any node. */
export class UntrustedProxies {
  readonly #peers = new LRUCache<string, true>({ max: maxPeers, ttl: keptMs, ttlAutopurge: true });
  /** Spares a trusted proxy's later requests from having its address parsed. */
  readonly #trustedSockets = new WeakSet<Socket>();
  readonly #isTrusted: (address: string, hop: number) => boolean;
  readonly #eventBus: EventBus;
  readonly #log: Logger;

  constructor({ trustProxy = [] }: Settings, eventBus: EventBus, log: Logger) {
    this.#isTrusted = proxyAddress.compile(trustProxy);
    this.#eventBus = eventBus;
    this.#log = log;
    eventBus.listen((news) => news.type === "untrusted_proxy" && this.#peers.set(news.peer, true));
  }

  list(): string[] {
    return [...this.#peers.keys()];
  }

  inspect({ headers, socket }: IncomingMessage): void {
    const isForwarded = headers["x-forwarded-for"] || headers["x-real-ip"] || headers.forwarded;
    if (!isForwarded || this.#trustedSockets.has(socket)) return;
    const peer = socket.remoteAddress;
    if (!peer || this.#peers.size === maxPeers || this.#peers.has(peer)) return;
    if (this.#isTrusted(peer, 0)) {
      this.#trustedSockets.add(socket);
      return;
    }
    this.#eventBus.publish({ type: "untrusted_proxy", peer });
    this.#log.warn(
      { peer },
      "forwarding headers came from a proxy that is not trusted, so all its visitors share one address. " +
        "If it is your proxy, add it to RUSHGATE_TRUST_PROXY",
    );
  }
}
