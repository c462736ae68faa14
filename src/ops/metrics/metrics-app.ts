import Fastify, { type FastifyInstance } from "fastify";
import { AggregatorRegistry, collectDefaultMetrics, Registry } from "prom-client";
import type { Engine } from "../../engine/engine.ts";
import type { App } from "../../http/create-app.ts";
import { childCalls, primary } from "../../runtime/primary-link.ts";
import { readCondition } from "./condition.ts";
import { measureTraffic } from "./traffic.ts";

/** A server of its own, so that no proxy in front of the shop can make the metrics public. */
export function createMetricsApp(measured: App, engine: Engine): FastifyInstance {
  const registry = new Registry();
  collectDefaultMetrics({ register: registry });
  measureTraffic(registry, measured, engine);
  const readOwn = async (): Promise<Registry> =>
    Registry.merge([registry, await readCondition(engine)]);
  if (primary) childCalls.readMetrics = async () => (await readOwn()).getMetricsAsJSON();
  // Processes share this port too, so whichever is asked answers for all.
  const read = async (): Promise<Registry> =>
    primary ? AggregatorRegistry.aggregate(await primary.readAllMetrics()) : readOwn();
  return Fastify({ forceCloseConnections: true }).get("/metrics", (_request, reply) => {
    reply.type(registry.contentType);
    return read().then((all) => all.metrics());
  });
}
