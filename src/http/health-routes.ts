import Type from "typebox";
import { Refused, refuse } from "../core/refusal.ts";
import type { Engine } from "../engine/engine.ts";
import type { App } from "./create-app.ts";

const tags = ["Health"];
const response = { 200: Type.Object({ ok: Type.Boolean() }) };

export function healthRoutes(app: App, engine: Engine): void {
  app.get(
    "/healthz",
    { schema: { operationId: "checkHealth", tags, summary: "The process is running", response } },
    async () => ({ ok: true }),
  );

  // Redis and the workers are left out: a node sells without them, and must stay in the load balancer.
  app.get("/readyz", {
    schema: { operationId: "checkReady", tags, summary: "An order could be committed", response },
    async handler(_request, reply) {
      if (!(await engine.health()).canWrite)
        throw new Refused(refuse("busy", "An order could not be stored. The log has the cause."));
      reply.header("cache-control", "no-store");
      return { ok: true };
    },
  });
}
