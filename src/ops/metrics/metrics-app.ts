import Fastify, { type FastifyInstance } from "fastify";
import { collectDefaultMetrics, Registry } from "prom-client";
import type { Engine } from "../../engine/engine.ts";
import type { App } from "../../http/create-app.ts";
import { readCondition } from "./condition.ts";
import { measureTraffic } from "./traffic.ts";

/** A server of its own, so that no proxy in front of the shop can make the metrics public. */
export function createMetricsApp(measured: App, engine: Engine): FastifyInstance {
  const registry = new Registry();
  collectDefaultMetrics({ register: registry });
  measureTraffic(registry, measured, engine);
  return Fastify({ forceCloseConnections: true }).get("/metrics", (_request, reply) => {
    reply.type(registry.contentType);
    return readCondition(engine).then((condition) =>
      Registry.merge([registry, condition]).metrics(),
    );
  });
}
