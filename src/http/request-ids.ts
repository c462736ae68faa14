import type { IncomingMessage } from "node:http";
import proxyAddress from "@fastify/proxy-addr";

/** An id is taken from a trusted proxy only, since it is written to the log and the ledger. */
export function requestIds(trustProxy: string[] | undefined): (request: IncomingMessage) => string {
  if (!trustProxy) return newId;
  const isTrusted = proxyAddress.compile(trustProxy);
  return ({ headers, socket }) => {
    const given = headers["x-request-id"];
    const isUsable = typeof given === "string" && /^[\w=.:-]{1,64}$/.test(given);
    return isUsable && isTrusted(socket.remoteAddress ?? "", 0) ? given : newId();
  };
}

/** Short, because each ledger entry keeps one. It guards nothing, so it need not be unguessable. */
function newId(): string {
  const half = (): string => ((Math.random() * 2 ** 25) | (2 ** 25)).toString(32).slice(1);
  return half() + half();
}
