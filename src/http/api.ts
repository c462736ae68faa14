import cookie from "@fastify/cookie";
import type { Services } from "../services.ts";
import { accessRoutes } from "./admin/access-routes.ts";
import { adminBargainRoutes } from "./admin/bargain-routes.ts";
import { boardRoutes } from "./admin/board-routes.ts";
import { campaignRoutes } from "./admin/campaign-routes.ts";
import { deliveryRoutes } from "./admin/delivery-routes.ts";
import { doorRoutes } from "./admin/door-routes.ts";
import { adminDrawRoutes } from "./admin/draw-routes.ts";
import { exportRoutes } from "./admin/export-routes.ts";
import { importRoutes } from "./admin/import-routes.ts";
import { itemRoutes } from "./admin/item-routes.ts";
import { logRoutes } from "./admin/log-routes.ts";
import { moneyRoutes } from "./admin/money-routes.ts";
import { adminOrderRoutes } from "./admin/order-routes.ts";
import { personRoutes } from "./admin/person-routes.ts";
import { recordRoutes } from "./admin/record-routes.ts";
import { requireOperator } from "./admin/require-operator.ts";
import { seatRoutes } from "./admin/seat-routes.ts";
import { showRoutes } from "./admin/show-routes.ts";
import { adminStorefrontRoutes } from "./admin/storefront-routes.ts";
import { takingsRoutes } from "./admin/takings-routes.ts";
import { ticketRoutes } from "./admin/ticket-routes.ts";
import { webhookRoutes } from "./admin/webhook-routes.ts";
import { sessionRoutes } from "./console/session-routes.ts";
import type { App } from "./create-app.ts";
import { paymentHooks } from "./hooks/payment-hooks.ts";
import { LayoutAnswers } from "./layout-answers.ts";
import { serveLive } from "./live/live-server.ts";
import { allowOrigins } from "./origins.ts";
import { servePages } from "./pages.ts";
import { serveReference } from "./reference.ts";
import { crowdBargainRoutes, myBargainRoutes, publicBargainRoutes } from "./shop/bargain-routes.ts";
import { bidRoute, myBidsRoute } from "./shop/bid-routes.ts";
import { catalogueRoutes } from "./shop/catalogue-routes.ts";
import { crowdDrawRoute, myDrawRoutes, publicDrawRoutes } from "./shop/draw-routes.ts";
import { crowdRoutes, myOrderRoutes } from "./shop/order-routes.ts";
import { myPaymentRoutes } from "./shop/payment-routes.ts";
import { limitShoppers, requireShopper } from "./shop/require-shopper.ts";
import { sandboxRoutes } from "./shop/sandbox-routes.ts";
import { accountRoute, signInRoutes } from "./shop/sign-in-routes.ts";
import { storefrontRoutes } from "./shop/storefront-routes.ts";
import { workerRoutes } from "./shop/task-routes.ts";
import { ticketingRoutes } from "./shop/ticketing-routes.ts";
import { wechatRoutes } from "./shop/wechat-routes.ts";
import { wechatShareRoute } from "./shop/wechat-share-route.ts";

/** A route is protected by the scope that it is registered in, never by how its path is spelt. */
export async function serveApi(app: App, services: Services): Promise<void> {
  const { engine, settings, readToken } = services;
  await allowOrigins(app, settings);
  await serveReference(app, settings.publicUrl);
  await servePages(app, services);
  serveLive(app, engine, settings, readToken);

  catalogueRoutes(app, engine);
  const layouts = new LayoutAnswers(services.seating);
  ticketingRoutes(app, services, layouts);
  publicBargainRoutes(app, services);
  publicDrawRoutes(app, services);
  storefrontRoutes(app, services);
  signInRoutes(app, services);
  wechatRoutes(app, services);
  wechatShareRoute(app, services);
  sandboxRoutes(app, services);
  await app.register(async (scope: App) => paymentHooks(scope, services.payments));

  await app.register(async (shoppers: App) => {
    requireShopper(shoppers, readToken);
    crowdRoutes(shoppers, services);
    bidRoute(shoppers, services);
    crowdBargainRoutes(shoppers, services);
    crowdDrawRoute(shoppers, services);
    await shoppers.register(async (limited: App) => {
      limitShoppers(limited);
      myOrderRoutes(limited, engine);
      myPaymentRoutes(limited, services);
      myBidsRoute(limited, services);
      myBargainRoutes(limited, services);
      myDrawRoutes(limited, services);
      await workerRoutes(limited, services);
      accountRoute(limited, services);
    });
  });

  await app.register(async (withCookies: App) => {
    await withCookies.register(cookie);
    await withCookies.register(async (scope: App) => sessionRoutes(scope, services));
    await withCookies.register(async (operators: App) => {
      requireOperator(operators, services);
      campaignRoutes(operators, services);
      itemRoutes(operators, services);
      adminOrderRoutes(operators, services);
      recordRoutes(operators, engine);
      exportRoutes(operators, services);
      await operators.register(async (scope: App) => importRoutes(scope, services));
      showRoutes(operators, services);
      seatRoutes(operators, services, layouts);
      ticketRoutes(operators, services);
      boardRoutes(operators, services);
      adminBargainRoutes(operators, services);
      adminDrawRoutes(operators, services);
      personRoutes(operators, services);
      doorRoutes(operators, services);
      moneyRoutes(operators, engine);
      takingsRoutes(operators, engine);
      webhookRoutes(operators, services);
      deliveryRoutes(operators, services);
      await adminStorefrontRoutes(operators, services);
      accessRoutes(operators, services);
      logRoutes(operators, engine.store);
    });
  });
}
