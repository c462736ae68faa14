import type { FastifyRequest } from "fastify";
import { redactorOf } from "../../schemas/guarded.ts";
import type { App } from "../create-app.ts";

/** No route in the scope answers a guarded field to a caller who lacks its permission. */
export function redactGuardedFields(scope: App): void {
  scope.addHook("onRoute", (route) => {
    const redact = redactorOf({ anyOf: Object.values(route.schema?.response ?? {}) });
    route.preSerialization = [
      ...[route.preSerialization ?? []].flat(),
      async ({ permissions }: FastifyRequest, _reply: unknown, answer: unknown) =>
        redact(answer, permissions),
    ];
  });
}
