import Type, { type Static } from "typebox";
import type { ApiKey } from "../../access/identity/api-keys.ts";
import {
  fields,
  InstantOut,
  iso,
  isoOrNull,
  NoFields,
  named,
  nullable,
  text,
} from "../../schemas/fields.ts";
import { defaultPageSize, PageOf, pageQuery, toPage } from "../../schemas/paging.ts";
import { OptionalKeyHeader } from "../../schemas/place-order.ts";
import { isRecordId } from "../../store/record-id.ts";
import { accepted } from "../answer.ts";
import type { App } from "../create-app.ts";
import type { Services } from "../services.ts";
import { keyedActionOf } from "./keyed-action.ts";
import {
  CampaignIdsIn,
  NewPassword,
  OperatorName,
  OperatorOut,
  PermissionName,
  presentOperator,
  RoleName,
  Username,
} from "./operator-schemas.ts";
import { operatorActionOf } from "./require-operator.ts";

const tags = ["Access"];
const config = { needs: "access:manage" } as const;
const params = Type.Object({ id: text(1, 64) });
const querystring = Type.Object(pageQuery(isRecordId));

const ApiKeyOut = named("ApiKey", {
  id: Type.String(),
  name: Type.String(),
  keyStart: Type.String({ description: "The key's first characters." }),
  scopes: Type.Array(PermissionName),
  createdAt: InstantOut,
  revokedAt: nullable(InstantOut),
});

function presentKey(key: ApiKey): Static<typeof ApiKeyOut> {
  return { ...key, createdAt: iso(key.createdAt), revokedAt: isoOrNull(key.revokedAt) };
}

/** Operators and API keys. */
export function accessRoutes(app: App, { operators, apiKeys }: Services): void {
  app.get("/v1/admin/operators", {
    config,
    schema: {
      operationId: "listOperators",
      tags,
      summary: "Operators, oldest first",
      querystring,
      response: { 200: PageOf(OperatorOut) },
    },
    async handler({ query: { cursor = "", limit = defaultPageSize } }) {
      const rest = (await operators.list()).filter(({ id }) => id > cursor);
      return toPage(rest, limit, ({ id }) => id, presentOperator);
    },
  });

  app.post("/v1/admin/operators", {
    config,
    schema: {
      operationId: "createOperator",
      tags,
      summary: "Add an operator",
      body: fields({
        username: Username,
        name: OperatorName,
        role: RoleName,
        campaignIds: Type.Optional(CampaignIdsIn),
        password: NewPassword,
      }),
      response: { 201: OperatorOut },
    },
    async handler(request, reply) {
      const operator = accepted(await operators.create(request.body, operatorActionOf(request)));
      return reply.code(201).send(presentOperator(operator));
    },
  });

  app.patch("/v1/admin/operators/:id", {
    config,
    schema: {
      operationId: "editOperator",
      tags,
      summary: "Change or disable an operator",
      description:
        "A new password, or being disabled, signs them out. The last owner must stay one.",
      params,
      body: fields({
        name: Type.Optional(OperatorName),
        role: Type.Optional(RoleName),
        campaignIds: Type.Optional(CampaignIdsIn),
        disabled: Type.Optional(Type.Boolean()),
        password: Type.Optional(NewPassword),
      }),
      response: { 200: OperatorOut },
    },
    handler: async (request) =>
      presentOperator(
        accepted(await operators.edit(request.params.id, request.body, operatorActionOf(request))),
      ),
  });

  app.get("/v1/admin/api-keys", {
    config,
    schema: {
      operationId: "listApiKeys",
      tags,
      summary: "API keys, newest first",
      querystring,
      response: { 200: PageOf(ApiKeyOut) },
    },
    handler: async ({ query: { cursor, limit = defaultPageSize } }) =>
      toPage(await apiKeys.list(cursor, limit + 1), limit, ({ id }) => id, presentKey),
  });

  app.post("/v1/admin/api-keys", {
    config,
    schema: {
      operationId: "createApiKey",
      tags,
      summary: "Make an API key",
      headers: OptionalKeyHeader,
      body: fields({
        name: text(1, 100),
        scopes: Type.Array(PermissionName, { minItems: 1, maxItems: 50 }),
      }),
      response: {
        201: Type.Object({
          ...ApiKeyOut.properties,
          key: Type.String({ description: "Shown this once." }),
        }),
      },
    },
    async handler(request, reply) {
      const { name, scopes } = request.body;
      const created = accepted(
        await apiKeys.create(
          name,
          scopes,
          keyedActionOf(request),
          request.headers["idempotency-key"],
        ),
      );
      return reply.code(201).send({ ...presentKey(created), key: created.key });
    },
  });

  app.post("/v1/admin/api-keys/:id/revoke", {
    config,
    schema: {
      operationId: "revokeApiKey",
      tags,
      summary: "Stop a key from working, for good",
      params,
      body: NoFields,
      response: { 200: ApiKeyOut },
    },
    handler: async (request) =>
      presentKey(accepted(await apiKeys.revoke(request.params.id, operatorActionOf(request)))),
  });
}
