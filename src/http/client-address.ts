import { isIPv4 } from "node:net";
import type { FastifyRequest } from "fastify";
import ipaddr from "ipaddr.js";

/** What a rate limit counts as one address. A single IPv6 subscriber has a whole /64. */
export function clientAddress(request: FastifyRequest): string {
  return subscriberOf(request.ip) ?? subscriberOf(request.socket.remoteAddress) ?? "unknown";
}

export function subscriberOf(text: string | undefined): string | undefined {
  if (text === undefined || isIPv4(text)) return text;
  const bare = bareAddress(text);
  if (!ipaddr.isValid(bare)) return undefined;
  const address = ipaddr.process(bare);
  return address instanceof ipaddr.IPv6 ? address.parts.slice(0, 4).join(":") : address.toString();
}

/** Some proxies forward the client's port as well, and a dual-stack socket wraps IPv4 in IPv6. */
export function bareAddress(text: string): string {
  const bare = /^\[(.+)\](?::\d+)?$|^([\d.]+):\d+$/.exec(text)?.slice(1).join("") ?? text;
  return bare.replace(/^::ffff:(?=\d+\.)/i, "");
}
