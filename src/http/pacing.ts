import type { FastifyInstance } from "fastify";

const requestsPerBusyTurn = 8;
// Only pipelining queues more than this. Handling requests then comes before accepting connections.
const maxWaiting = 20_000;

/**
 * Handles requests together, first come first served, once each turn of the event loop has read
 * them all. Doing one thing for many requests keeps the processor's caches warm.
 *
 * Node accepts one connection in each turn, so long turns would leave newcomers in the kernel's
 * backlog while those already connected buy everything. While connections arrive, turns stay short.
 */
export function paceRequests(app: Pick<FastifyInstance, "addHook" | "server">): void {
  const waiting: (() => void)[] = [];
  let hasAccepted = false;

  function handleSome(): void {
    const isBusy = hasAccepted && waiting.length < maxWaiting;
    hasAccepted = false;
    const taken = waiting.splice(0, isBusy ? requestsPerBusyTurn : waiting.length);
    if (waiting.length > 0) setImmediate(handleSome);
    for (const proceed of taken) proceed();
  }

  app.server.on("connection", () => {
    hasAccepted = true;
  });
  app.addHook("onRequest", (_request, _reply, proceed) => {
    if (waiting.push(proceed) === 1) setImmediate(handleSome);
  });
}
