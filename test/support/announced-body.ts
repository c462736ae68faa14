import { connect } from "node:net";
import { secrets } from "./api.ts";

/**
 * Announces an operator's request with a body of this size, sends none of it, and answers the reply
 * as text. A client that went on sending megabytes could be cut off before it read the refusal.
 */
export async function announceBody(api, method, path, bytes) {
  const { hostname, port } = new URL(api.urls[0]);
  const head = [
    `${method} /v1/admin${path} HTTP/1.1`,
    `host: ${hostname}`,
    `authorization: Bearer ${secrets.adminKey}`,
    "content-type: application/json",
    `content-length: ${bytes}`,
  ];
  const socket = connect(port, hostname);
  socket.write(`${head.join("\r\n")}\r\n\r\n`);
  let reply = "";
  for await (const chunk of socket) {
    reply += chunk;
    if (reply.endsWith("}")) break;
  }
  return reply;
}
