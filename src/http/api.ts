import cookie from "@fastify/cookie";
import { operatorRoutes } from "./admin/routes.ts";
import { completeSchemas } from "./complete-schemas.ts";
import { sessionRoutes } from "./console/session-routes.ts";
import type { App } from "./create-app.ts";
import { paymentHooks } from "./hooks/payment-hooks.ts";
import { serveLive } from "./live/live-server.ts";
import { allowOrigins } from "./origins.ts";
import { servePages } from "./pages.ts";
import { serveReference } from "./reference.ts";
import { type Routes, routesIn } from "./served-kind.ts";
import type { Services } from "./services.ts";
import { catalogueRoutes } from "./shop/catalogue-routes.ts";
import { limitReads, myFairnessRoutes, roomProgressRoute } from "./shop/fairness-routes.ts";
import { crowdRoutes, myOrderRoutes } from "./shop/order-routes.ts";
import { myPaymentRoutes } from "./shop/payment-routes.ts";
import { pictureRoute } from "./shop/picture-route.ts";
import { limitShoppers, requireShopper } from "./shop/require-shopper.ts";
import { requireViewer } from "./shop/require-viewer.ts";
import { sandboxRoutes } from "./shop/sandbox-routes.ts";
import { accountRoute, signInRoutes } from "./shop/sign-in-routes.ts";
import { storefrontRoutes } from "./shop/storefront-routes.ts";
import { wechatRoutes } from "./shop/wechat-routes.ts";
import { wechatShareRoute } from "./shop/wechat-share-route.ts";

/** A route is protected by the scope that it is registered in, never by how its path is spelt. */
export async function serveApi(app: App, services: Services, more: Routes): Promise<void> {
  const { kinds, settings, readToken } = services;
  async function addRoutes(name: keyof Routes, scope: App): Promise<void> {
    for (const add of routesIn(kinds, name, more)) await add(scope, services);
  }

  const fillSlots = completeSchemas(app, kinds);
  await allowOrigins(app, settings);
  await serveReference(app, settings.publicUrl, kinds, fillSlots);
  await servePages(app, services, (shop) => addRoutes("pages", shop));
  serveLive(app, services);

  await app.register(async (viewers: App) => {
    requireViewer(viewers, services);
    catalogueRoutes(viewers, services);
    await addRoutes("viewers", viewers);
    roomProgressRoute(viewers, services);
  });
  await addRoutes("anyone", app);
  storefrontRoutes(app, services);
  signInRoutes(app, services);
  wechatRoutes(app, services);
  wechatShareRoute(app, services);
  sandboxRoutes(app, services);
  await app.register(async (scope: App) => paymentHooks(scope, services));

  await app.register(async (shoppers: App) => {
    requireShopper(shoppers, readToken);
    crowdRoutes(shoppers, services);
    await addRoutes("crowd", shoppers);
    await shoppers.register(async (limited: App) => {
      limitShoppers(limited);
      limitReads(limited, services);
      myFairnessRoutes(limited, services);
      myOrderRoutes(limited, services);
      myPaymentRoutes(limited, services);
      await addRoutes("shoppers", limited);
      accountRoute(limited, services);
    });
  });

  await app.register(async (withCookies: App) => {
    await withCookies.register(cookie);
    pictureRoute(withCookies, services);
    await withCookies.register(async (scope: App) => sessionRoutes(scope, services));
    await withCookies.register((operators: App) =>
      operatorRoutes(operators, services, (scope) => addRoutes("operators", scope)),
    );
  });
}
