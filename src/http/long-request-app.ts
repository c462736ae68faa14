import cookie from "@fastify/cookie";
import { operatorRoutes } from "./admin/routes.ts";
import { completeSchemas } from "./complete-schemas.ts";
import { type App, createApp } from "./create-app.ts";
import { routesIn } from "./served-kind.ts";
import type { Services } from "./services.ts";

/** The other end of `forwardLongRequests`. It checks the caller again, and serves only long routes. */
export async function createLongRequestApp(
  services: Services,
): Promise<{ app: App; isWorking(): boolean }> {
  const { kinds, log } = services;
  const app = createApp(log, ["127.0.0.1"]);
  completeSchemas(app, kinds);
  let running = 0;
  app.addHook("onRoute", (route) => {
    const { config, handler } = route;
    route.handler = async function (request, reply): Promise<unknown> {
      if (!config?.isLong) return reply.callNotFound();
      running += 1;
      try {
        return await handler.call(this, request, reply);
      } finally {
        running -= 1;
      }
    };
  });
  await app.register(cookie);
  await app.register((scope: App) =>
    operatorRoutes(scope, services, async (operators) => {
      for (const add of routesIn(kinds, "operators")) await add(operators, services);
    }),
  );
  return { app, isWorking: () => running > 0 };
}
