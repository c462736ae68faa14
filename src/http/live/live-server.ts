import type { IncomingMessage } from "node:http";
import type { Duplex } from "node:stream";
import proxyAddress from "@fastify/proxy-addr";
import { WebSocketServer } from "ws";
import { type Refusal, refuse } from "../../core/refusal.ts";
import { subscriberOf } from "../client-address.ts";
import type { App } from "../create-app.ts";
import { isOwnOrigin } from "../origins.ts";
import { endWithProblem } from "../problem.ts";
import type { Services } from "../services.ts";
import { CampaignFeeds, encode } from "./campaign-feeds.ts";
import { LiveClient, type LiveContext } from "./live-client.ts";

const updateEveryMs = 250;
export const beatEveryMs = 20_000;
const socketsPerAddress = 200;

const full = refuse("busy", "There are too many live connections. Poll the campaign instead.");

/** Serves `/v1/live`. It sits beside the router, so that it adds no hook to the path of an order. */
export function serveLive(app: App, services: Services): void {
  const { engine, settings, readToken } = services;
  const server = new WebSocketServer({ noServer: true, maxPayload: 20 * 1024 });
  const feeds = new CampaignFeeds(services);
  const context: LiveContext = { ids: engine.ids, feeds, readToken, clientsByUser: new Map() };
  const clients = new Set<LiveClient>();
  const socketsByAddress = new Map<string, number>();
  const isTrusted = proxyAddress.compile(settings.trustProxy ?? []);

  function refuseUpgrade(request: IncomingMessage, address: string): Refusal | undefined {
    const { origin } = request.headers;
    if (request.url?.split("?")[0] !== "/v1/live") return refuse("not_found");
    if (
      origin &&
      !isOwnOrigin(origin, request, settings) &&
      !settings.corsOrigins?.includes(origin)
    ) {
      return refuse("forbidden", "This origin is not in RUSHGATE_CORS_ORIGINS.");
    }
    // Many users may share an address, so it may exceed its limit while half of the sockets are free.
    const isCrowd = (socketsByAddress.get(address) ?? 0) >= socketsPerAddress;
    return clients.size >= settings.maxSockets / (isCrowd ? 2 : 1) ? full : undefined;
  }

  function countSocket(address: string, change: 1 | -1): void {
    const sockets = (socketsByAddress.get(address) ?? 0) + change;
    if (sockets > 0) socketsByAddress.set(address, sockets);
    else socketsByAddress.delete(address);
  }

  app.server.on("upgrade", (request: IncomingMessage, socket: Duplex, head: Buffer) => {
    socket.on("error", () => socket.destroy());
    const address = subscriberOf(proxyAddress(request, isTrusted)) ?? "unknown";
    const refusal = refuseUpgrade(request, address);
    if (refusal) return endWithProblem(socket, refusal);
    server.handleUpgrade(request, socket, head, (webSocket) => {
      const client = new LiveClient(webSocket, context);
      clients.add(client);
      countSocket(address, 1);
      webSocket.on("close", () => {
        clients.delete(client);
        countSocket(address, -1);
      });
    });
  });

  engine.eventBus.listen((news) => {
    if (news.type !== "orders") return;
    for (const [userId, no, status] of news.changes) {
      for (const client of context.clientsByUser.get(userId) ?? []) {
        client.sendPrivate(encode({ type: "order", no, status }));
      }
    }
  });

  const timers = [
    setInterval(() => feeds.updateAll(), updateEveryMs),
    setInterval(() => {
      for (const client of clients) client.beat();
    }, beatEveryMs),
  ];
  for (const timer of timers) timer.unref();

  app.addHook("preClose", async () => {
    for (const timer of timers) clearInterval(timer);
    server.close();
    for (const socket of server.clients) socket.terminate();
  });
}
