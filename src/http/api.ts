import cookie from "@fastify/cookie";
import { adminBargainRoutes } from "../kinds/bargain/routes/admin-routes.ts";
import {
  crowdBargainRoutes,
  myBargainRoutes,
  publicBargainRoutes,
} from "../kinds/bargain/routes/shop-routes.ts";
import { adminDrawRoutes } from "../kinds/draw/routes/admin-routes.ts";
import {
  crowdDrawRoute,
  myDrawRoutes,
  publicDrawRoutes,
} from "../kinds/draw/routes/shop-routes.ts";
import { boardRoutes } from "../kinds/tasks/routes/admin-routes.ts";
import { bidRoute, myBidsRoute } from "../kinds/tasks/routes/bid-routes.ts";
import { workerRoutes } from "../kinds/tasks/routes/worker-routes.ts";
import { doorRoutes } from "../kinds/ticketing/routes/door-routes.ts";
import { LayoutAnswers } from "../kinds/ticketing/routes/layout-answers.ts";
import { seatRoutes } from "../kinds/ticketing/routes/seat-routes.ts";
import { programmeRoute, ticketingRoutes } from "../kinds/ticketing/routes/shop-routes.ts";
import { showRoutes } from "../kinds/ticketing/routes/show-routes.ts";
import { ticketRoutes } from "../kinds/ticketing/routes/ticket-routes.ts";
import { addressProofRoute, checklistRoutes } from "../ops/checklist/checklist-routes.ts";
import { warningRoutes } from "../ops/checklist/warning-routes.ts";
import { rehearsalRoutes } from "../ops/rehearsal/routes.ts";
import { accessRoutes } from "./admin/access-routes.ts";
import { alertRoutes } from "./admin/alert-routes.ts";
import { blockRoutes } from "./admin/block-routes.ts";
import { campaignRoutes } from "./admin/campaign-routes.ts";
import { campaignWarningRoutes } from "./admin/campaign-warning-routes.ts";
import { deliveryRoutes } from "./admin/delivery-routes.ts";
import { exportRoutes } from "./admin/export-routes.ts";
import { importRoutes } from "./admin/import-routes.ts";
import { itemRoutes } from "./admin/item-routes.ts";
import { logRoutes } from "./admin/log-routes.ts";
import { moneyRoutes } from "./admin/money-routes.ts";
import { noiseRoutes } from "./admin/noise-routes.ts";
import { adminOrderRoutes } from "./admin/order-routes.ts";
import { personRoutes } from "./admin/person-routes.ts";
import { recordRoutes } from "./admin/record-routes.ts";
import { requireOperator } from "./admin/require-operator.ts";
import { adminStorefrontRoutes } from "./admin/storefront-routes.ts";
import { takingsRoutes } from "./admin/takings-routes.ts";
import { unknownPaymentRoutes } from "./admin/unknown-payment-routes.ts";
import { webhookRoutes } from "./admin/webhook-routes.ts";
import { sessionRoutes } from "./console/session-routes.ts";
import type { App } from "./create-app.ts";
import { paymentHooks } from "./hooks/payment-hooks.ts";
import { serveLive } from "./live/live-server.ts";
import { allowOrigins } from "./origins.ts";
import { servePages } from "./pages.ts";
import { serveReference } from "./reference.ts";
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
import { refuseUnknownFilters } from "./unknown-filters.ts";

/** A route is protected by the scope that it is registered in, never by how its path is spelt. */
export async function serveApi(app: App, services: Services): Promise<void> {
  const { engine, settings, readToken } = services;
  refuseUnknownFilters(app);
  await allowOrigins(app, settings);
  await serveReference(app, settings.publicUrl);
  await servePages(app, services);
  serveLive(app, engine, settings, readToken);

  const layouts = new LayoutAnswers(services.seating);
  await app.register(async (viewers: App) => {
    requireViewer(viewers, services);
    catalogueRoutes(viewers, services);
    ticketingRoutes(viewers, services, layouts);
    publicBargainRoutes(viewers, services);
    publicDrawRoutes(viewers, services);
    roomProgressRoute(viewers, services);
  });
  programmeRoute(app, services);
  storefrontRoutes(app, services);
  addressProofRoute(app, services);
  signInRoutes(app, services);
  wechatRoutes(app, services);
  wechatShareRoute(app, services);
  sandboxRoutes(app, services);
  await app.register(async (scope: App) => paymentHooks(scope, services));

  await app.register(async (shoppers: App) => {
    requireShopper(shoppers, readToken);
    crowdRoutes(shoppers, services);
    bidRoute(shoppers, services);
    crowdBargainRoutes(shoppers, services);
    crowdDrawRoute(shoppers, services);
    await shoppers.register(async (limited: App) => {
      limitShoppers(limited);
      limitReads(limited, services);
      myFairnessRoutes(limited, services);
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
    pictureRoute(withCookies, services);
    await withCookies.register(async (scope: App) => sessionRoutes(scope, services));
    await withCookies.register(async (operators: App) => {
      requireOperator(operators, services);
      campaignRoutes(operators, services);
      campaignWarningRoutes(operators, services);
      itemRoutes(operators, services);
      adminOrderRoutes(operators, services);
      recordRoutes(operators, services);
      alertRoutes(operators, services);
      exportRoutes(operators, services);
      await operators.register(async (scope: App) => importRoutes(scope, services));
      showRoutes(operators, services);
      seatRoutes(operators, services, layouts);
      ticketRoutes(operators, services);
      boardRoutes(operators, services);
      adminBargainRoutes(operators, services);
      adminDrawRoutes(operators, services);
      personRoutes(operators, services);
      blockRoutes(operators, services);
      noiseRoutes(operators, services);
      doorRoutes(operators, services);
      moneyRoutes(operators, engine);
      unknownPaymentRoutes(operators, engine.store);
      takingsRoutes(operators, engine);
      webhookRoutes(operators, services);
      deliveryRoutes(operators, services);
      await adminStorefrontRoutes(operators, services);
      accessRoutes(operators, services);
      checklistRoutes(operators, services);
      warningRoutes(operators, services);
      rehearsalRoutes(operators, services);
      logRoutes(operators, engine.store);
    });
  });
}
