import { once } from "node:events";
import { request as httpRequest, type IncomingHttpHeaders, type IncomingMessage } from "node:http";
import { finished } from "node:stream";
import type { FastifyReply, FastifyRequest } from "fastify";
import type { App } from "./create-app.ts";

declare module "fastify" {
  interface FastifyContextConfig {
    /** An operator's route whose work grows with the campaign. A thread of the pool runs it. */
    isLong?: true;
    /** Its requests all go to the same thread of the pool, since they share something in memory. */
    isPinned?: boolean;
  }
}

/** The use of a thread for one request. */
export interface Loan {
  readonly port: Promise<number>;
  end(): void;
}

export const stalledAfterMs = 60_000;

/** These describe one connection, or a body as it was sent. */
const ownHeaders = /^(connection|keep-alive|transfer-encoding|content-length|expect|upgrade)$/;

/**
 * Passes each long request to the same route on a thread of the pool, once the caller and the
 * input have been checked here. Call it before adding routes.
 */
export function forwardLongRequests(app: App, pool: { lend(isPinned?: boolean): Loan }): void {
  app.addHook("onRoute", (route) => {
    if (!route.config?.isLong) return;
    route.handler = async (request, reply): Promise<FastifyReply> => {
      const { port, end } = pool.lend(route.config?.isPinned);
      finished(reply.raw, end);
      return forward(request, reply, await port);
    };
  });
}

async function forward(
  request: FastifyRequest,
  reply: FastifyReply,
  port: number,
): Promise<FastifyReply> {
  // The client may have left while the thread was starting.
  if (reply.raw.destroyed) return reply.hijack();
  const { id, method, url: path, body } = request;
  const headers = { ...passedOn(request.headers), "x-request-id": id };
  const sent = httpRequest({ host: "127.0.0.1", port, method, path, headers, agent: false });
  // Once the answer has begun, a failure shows in its stream.
  sent.on("error", () => {});
  sent.end(body === undefined || Buffer.isBuffer(body) ? body : JSON.stringify(body));
  reply.raw.once("close", () => sent.destroy());
  const answer = await once(sent, "response").then(
    ([response]) => response as IncomingMessage,
    (error: unknown) => {
      if (!reply.raw.destroyed) throw error;
    },
  );
  if (!answer) return reply.hijack();
  reply.raw.setTimeout(stalledAfterMs, () => reply.raw.destroy());
  return reply
    .code(answer.statusCode ?? 500)
    .headers(passedOn(answer.headers))
    .send(answer);
}

function passedOn(headers: IncomingHttpHeaders): IncomingHttpHeaders {
  return Object.fromEntries(Object.entries(headers).filter(([name]) => !ownHeaders.test(name)));
}
