import type { Shopper, TokenReader } from "../../access/identity/shopper-tokens.ts";
import { isRefusal, refuse } from "../../core/refusal.ts";
import { RateWindow } from "../../engine/gate/memory/rate-window.ts";
import { clientAddress } from "../client-address.ts";
import type { App } from "../create-app.ts";
import { bearerOf } from "../credentials.ts";
import { sendProblem } from "../problem.ts";

declare module "fastify" {
  interface FastifyRequest {
    /** Set on the routes of a scope that has called `requireShopper`. */
    shopper: Shopper;
  }
}

const noToken = refuse("unauthenticated");

/** Every route in the scope needs a shopper's token, which is checked before the body is read. */
export function requireShopper(scope: App, readToken: TokenReader): void {
  scope.decorateRequest("shopper");
  scope.addHook("onRoute", (route) => {
    route.schema = { ...route.schema, security: [{ shopperToken: [] }] };
  });
  scope.addHook("onRequest", (request, reply, done) => {
    const token = bearerOf(request);
    const shopper = token === undefined ? noToken : readToken(token);
    if (isRefusal(shopper)) return sendProblem(reply, shopper);
    request.shopper = shopper;
    if (request.method !== "POST") reply.header("cache-control", "no-store");
    done();
  });
}

const accountLimits = { userPerSecond: 100, ipPerSecond: 10_000 };

/** For signed-in routes that pass no gate. These limits are for each node, and only stop a flood. */
export function limitShoppers(scope: App): void {
  const rates = new RateWindow();
  scope.addHook("onRequest", (request, reply, done) => {
    if (rates.allows(request.shopper.userId, clientAddress(request), accountLimits)) done();
    else sendProblem(reply, refuse("rate_limited"));
  });
}
