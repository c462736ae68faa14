import Type, { type Static } from "typebox";
import { bareAddress } from "../../http/client-address.ts";
import type { App } from "../../http/create-app.ts";
import type { Services } from "../../http/services.ts";
import { choice, InstantOut, iso } from "../../schemas/fields.ts";
import { PageOf, shortListQuery, toShortPage } from "../../schemas/paging.ts";
import { UntrustedProxies } from "./untrusted-proxies.ts";

const WarningOut = Type.Object({
  type: choice(["proxy_not_trusted", "sms_budget_spent"]),
  address: Type.Optional(Type.String({ description: "The proxy's." })),
  until: Type.Optional(InstantOut),
});

export function warningRoutes(app: App, services: Services): void {
  const { settings, budgets, throttle, engine, log } = services;
  const proxies = new UntrustedProxies(settings, engine.eventBus, log);
  // Beside the router, it sees every request and adds no hook to the path of an order.
  app.server.on("request", (request) => proxies.inspect(request));

  app.get("/v1/admin/warnings", {
    config: { needs: "campaigns:read" },
    schema: {
      operationId: "listWarnings",
      tags: ["Go live"],
      summary: "What in the set-up is turning shoppers away now",
      querystring: shortListQuery,
      response: { 200: PageOf(WarningOut) },
    },
    async handler({ query }) {
      const data: Static<typeof WarningOut>[] = proxies
        .list()
        .map((peer) => ({ type: "proxy_not_trusted", address: bareAddress(peer) }));
      for (const budget of budgets.phone) {
        const until = await throttle.spentUntil(budget, engine.clock.now());
        if (until) data.push({ type: "sms_budget_spent", until: iso(until) });
      }
      return toShortPage(data, query);
    },
  });
}
