import type { Secrets } from "../config/secrets.ts";
import type { Engine } from "../engine/engine.ts";
import { requireOperator, requireShopper } from "./access.ts";
import { campaignRoutes } from "./admin/campaign-routes.ts";
import { adminOrderRoutes } from "./admin/order-routes.ts";
import { recordRoutes } from "./admin/record-routes.ts";
import type { App } from "./create-app.ts";
import { catalogueRoutes } from "./shop/catalogue-routes.ts";
import { shopOrderRoutes } from "./shop/order-routes.ts";

/** A route is protected by the scope that it is registered in, never by how its path is spelt. */
export async function serveApi(app: App, engine: Engine, secrets: Secrets): Promise<void> {
  catalogueRoutes(app, engine);

  await app.register(async (scope: App) => {
    requireShopper(scope, secrets.jwtSecret);
    shopOrderRoutes(scope, engine);
  });

  await app.register(async (scope: App) => {
    requireOperator(scope, secrets.adminKey);
    campaignRoutes(scope, engine);
    adminOrderRoutes(scope, engine);
    recordRoutes(scope, engine);
  });
}
