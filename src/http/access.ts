import type { FastifyRequest } from "fastify";
import { isRefusal, type Refusal, refuse } from "../domain/refusal.ts";
import { createKeyCheck } from "../identity/admin-key.ts";
import { createTokenReader, type Shopper } from "../identity/shopper-tokens.ts";
import type { App } from "./create-app.ts";
import { sendProblem } from "./problem.ts";

declare module "fastify" {
  interface FastifyRequest {
    /** Set on the routes of a scope that has called `requireShopper`. */
    shopper: Shopper;
  }
}

const noCredentials = refuse("unauthenticated");
const wrongKey = refuse("unauthenticated", "The API key is not valid.");

/** Every route in the scope needs a shopper's token. */
export function requireShopper(scope: App, jwtSecret: string): void {
  const readToken = createTokenReader(jwtSecret);
  scope.decorateRequest("shopper");
  guard(scope, "shopperToken", (token, request) => {
    const shopper = readToken(token);
    if (isRefusal(shopper)) return shopper;
    request.shopper = shopper;
    return undefined;
  });
}

/** Every route in the scope needs an operator's API key. */
export function requireOperator(scope: App, adminKey: string): void {
  const isAdminKey = createKeyCheck(adminKey);
  guard(scope, "apiKey", (key) => (isAdminKey(key) ? undefined : wrongKey));
}

/** Checks credentials before the body is read, and says so in the OpenAPI document. */
function guard(
  scope: App,
  scheme: string,
  check: (credential: string, request: FastifyRequest) => Refusal | undefined,
): void {
  scope.addHook("onRoute", (route) => {
    route.schema = { ...route.schema, security: [{ [scheme]: [] }] };
  });
  scope.addHook("onRequest", (request, reply, done) => {
    const header = request.headers.authorization ?? "";
    const refusal = /^bearer /i.test(header)
      ? check(header.slice(7).trim(), request)
      : noCredentials;
    if (refusal) return sendProblem(reply, refusal);
    if (request.method !== "POST") reply.header("cache-control", "no-store");
    done();
  });
}
