import type { FastifyContextConfig, FastifyRequest } from "fastify";
import { actorOf } from "../../access/identity/operators.ts";
import { type Permission, permissionsOf } from "../../core/permissions.ts";
import { Refused, refuse } from "../../core/refusal.ts";
import { isSameSecret } from "../../runtime/secret-text.ts";
import type { Actor, OperatorAction } from "../../store/operator-log.ts";
import { findSession } from "../console/session-cookie.ts";
import type { App } from "../create-app.ts";
import { bearerOf } from "../credentials.ts";
import type { Services } from "../services.ts";
import { redactGuardedFields } from "./redact-answers.ts";

declare module "fastify" {
  interface FastifyRequest {
    /** Set on the routes of a scope that has called `requireOperator`. */
    actor: Actor;
    permissions: readonly Permission[];
    /** Set for an operator who is limited to these. */
    campaignIds: readonly string[] | undefined;
  }
  interface FastifyContextConfig {
    needs?: Permission;
    alsoNeeds?: Permission;
    /** The route names no campaign, and itself keeps an operator to their `campaignIds`. */
    mindsCampaignIds?: true;
  }
}

interface Caller {
  readonly actor: Actor;
  readonly permissions: readonly Permission[];
  readonly campaignIds?: readonly string[] | undefined;
}

const adminKey: Actor = { kind: "api_key", id: "admin", name: "RUSHGATE_ADMIN_KEY" };

/** Every route in the scope needs the permission that it names. One that names none cannot be added. */
export function requireOperator(scope: App, services: Services): void {
  scope.decorateRequest("actor");
  scope.decorateRequest("permissions");
  scope.decorateRequest("campaignIds");
  redactGuardedFields(scope);
  scope.addHook("onRoute", (route) => {
    const needs = neededBy(route.config);
    if (needs.length === 0)
      throw new Error(`${route.method} ${route.url} does not say what permission it needs.`);
    route.schema = {
      ...route.schema,
      security: [{ apiKey: needs }, { consoleSession: needs }],
    };
  });
  scope.addHook("onRequest", async (request, reply) => {
    const caller = await identify(request, services);
    if (!caller)
      throw new Refused(
        refuse("unauthenticated", "Send a valid API key, or sign in to the console."),
      );
    const lacking = neededBy(request.routeOptions.config).find(
      (needed) => !caller.permissions.includes(needed),
    );
    if (lacking) throw new Refused(refuse("forbidden", `This needs the permission ${lacking}.`));
    if (caller.campaignIds && !isWithin(request, caller.campaignIds))
      throw new Refused(refuse("forbidden", "This account is limited to other campaigns."));
    request.actor = caller.actor;
    request.campaignIds = caller.campaignIds;
    request.permissions = caller.permissions;
    reply.header("cache-control", "no-store");
  });
}

function isWithin({ routeOptions, params }: FastifyRequest, ids: readonly string[]): boolean {
  return routeOptions.url?.startsWith("/v1/admin/campaigns/:id")
    ? ids.includes((params as { id: string }).id)
    : routeOptions.config.mindsCampaignIds === true;
}

function neededBy({ needs, alsoNeeds }: FastifyContextConfig = {}): Permission[] {
  return [needs, alsoNeeds].filter((permission) => permission !== undefined);
}

/** What the log will say of this request, if it changes anything. */
export function operatorActionOf(
  request: FastifyRequest,
  target = "",
  details: object = {},
): OperatorAction {
  return {
    actor: request.actor,
    action: request.routeOptions.schema?.operationId ?? "",
    target,
    details,
    requestId: request.id,
  };
}

export async function identify(
  request: FastifyRequest,
  services: Services,
): Promise<Caller | undefined> {
  const key = bearerOf(request);
  if (key === undefined) {
    const operator = (await findSession(request, services))?.operator;
    return (
      operator && {
        actor: actorOf(operator),
        permissions: permissionsOf(services.kinds, operator.role),
        campaignIds: operator.campaignIds ?? undefined,
      }
    );
  }
  if (isSameSecret(key, services.secrets.adminKey))
    return { actor: adminKey, permissions: permissionsOf(services.kinds, "owner") };
  const apiKey = await services.apiKeys.find(key);
  return (
    apiKey && {
      actor: { kind: "api_key", id: apiKey.id, name: apiKey.name },
      permissions: apiKey.scopes,
    }
  );
}
