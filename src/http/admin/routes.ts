import type { App } from "../create-app.ts";
import type { Services } from "../services.ts";
import { accessRoutes } from "./access-routes.ts";
import { alertRoutes } from "./alert-routes.ts";
import { blockRoutes } from "./block-routes.ts";
import { campaignRoutes } from "./campaign-routes.ts";
import { campaignWarningRoutes } from "./campaign-warning-routes.ts";
import { deliveryRoutes } from "./delivery-routes.ts";
import { exportRoutes } from "./export-routes.ts";
import { importRoutes } from "./import-routes.ts";
import { itemRoutes } from "./item-routes.ts";
import { logRoutes } from "./log-routes.ts";
import { messageRoutes } from "./message-routes.ts";
import { moneyRoutes } from "./money-routes.ts";
import { adminOrderRoutes } from "./order-routes.ts";
import { personRoutes } from "./person-routes.ts";
import { recordRoutes } from "./record-routes.ts";
import { requireOperator } from "./require-operator.ts";
import { revenueRoutes } from "./revenue-routes.ts";
import { adminStorefrontRoutes } from "./storefront-routes.ts";
import { trafficRoutes } from "./traffic-routes.ts";
import { unknownPaymentRoutes } from "./unknown-payment-routes.ts";
import { webhookRoutes } from "./webhook-routes.ts";

/** The scope needs cookies. `addMore` adds routes that are not the shared ones. */
export async function operatorRoutes(
  operators: App,
  services: Services,
  addMore: (operators: App) => Promise<void>,
): Promise<void> {
  const { engine } = services;
  requireOperator(operators, services);
  campaignRoutes(operators, services);
  campaignWarningRoutes(operators, services);
  itemRoutes(operators, services);
  adminOrderRoutes(operators, services);
  recordRoutes(operators, services);
  alertRoutes(operators, services);
  messageRoutes(operators, services);
  exportRoutes(operators, services);
  await operators.register(async (scope: App) => importRoutes(scope, services));
  await addMore(operators);
  personRoutes(operators, services);
  blockRoutes(operators, services);
  trafficRoutes(operators, services);
  moneyRoutes(operators, engine);
  unknownPaymentRoutes(operators, engine.store);
  revenueRoutes(operators, services);
  webhookRoutes(operators, services);
  deliveryRoutes(operators, services);
  await adminStorefrontRoutes(operators, services);
  accessRoutes(operators, services);
  logRoutes(operators, engine.store);
}
