import Type, { type Static } from "typebox";
import type { Endpoint } from "../../notify/webhooks/endpoints.ts";
import { NoFields, text } from "../../schemas/fields.ts";
import { defaultPageSize, PageOf, pageQuery, toPage } from "../../schemas/paging.ts";
import { OptionalKeyHeader } from "../../schemas/place-order.ts";
import { isRecordId } from "../../store/record-id.ts";
import { accepted } from "../answer.ts";
import type { App } from "../create-app.ts";
import type { Services } from "../services.ts";
import { keyedActionOf } from "./keyed-action.ts";
import { operatorActionOf } from "./require-operator.ts";
import {
  EndpointEditIn,
  EndpointOut,
  EndpointWithSecretOut,
  NewEndpointIn,
  presentEndpoint,
  withGrants,
} from "./webhook-schemas.ts";

const tags = ["Webhooks"];
const config = { needs: "webhooks:manage" } as const;
const params = Type.Object({ id: text(1, 64) });

/** A URL's path or query is often a secret, so the log gets only its host. */
function forLog<Body extends { url?: string }>({ url, ...rest }: Body): object {
  return { ...rest, ...(url && { host: new URL(url).host }) };
}

export function webhookRoutes(app: App, { endpoints, kinds }: Services): void {
  const present = (endpoint: Endpoint): Static<typeof EndpointOut> =>
    presentEndpoint(kinds, endpoint);

  app.get("/v1/admin/webhooks", {
    config,
    schema: {
      operationId: "listWebhooks",
      tags,
      summary: "Webhooks, oldest first",
      querystring: Type.Object(pageQuery(isRecordId)),
      response: { 200: PageOf(EndpointOut) },
    },
    handler: async ({ query: { cursor = "", limit = defaultPageSize } }) =>
      toPage(
        (await endpoints.list()).filter(({ id }) => id > cursor),
        limit,
        ({ id }) => id,
        present,
      ),
  });

  app.post("/v1/admin/webhooks", {
    config,
    schema: {
      operationId: "createWebhook",
      tags,
      summary: "Add a webhook",
      headers: OptionalKeyHeader,
      body: NewEndpointIn,
      response: { 201: EndpointWithSecretOut },
    },
    async handler(request, reply) {
      const terms = {
        description: "",
        events: null,
        disabled: false,
        ...withGrants(kinds, request.body),
      };
      const created = accepted(
        await endpoints.create(
          terms,
          request.permissions,
          keyedActionOf(request, "", forLog(request.body)),
        ),
      );
      return reply.code(201).send({ ...present(created), secret: created.secret });
    },
  });

  app.patch("/v1/admin/webhooks/:id", {
    config,
    schema: {
      operationId: "editWebhook",
      tags,
      summary: "Change, disable or enable a webhook",
      params,
      body: EndpointEditIn,
      response: { 200: EndpointOut },
    },
    async handler(request) {
      const { params, body } = request;
      return present(
        accepted(
          await endpoints.edit(
            params.id,
            withGrants(kinds, body),
            request.permissions,
            operatorActionOf(request, params.id, forLog(body)),
          ),
        ),
      );
    },
  });

  app.delete("/v1/admin/webhooks/:id", {
    config,
    schema: {
      operationId: "removeWebhook",
      tags,
      summary: "Remove a webhook",
      params,
      response: { 200: EndpointOut },
    },
    async handler(request) {
      const { id } = request.params;
      return present(accepted(await endpoints.remove(id, operatorActionOf(request, id))));
    },
  });

  app.post("/v1/admin/webhooks/:id/rotate", {
    config,
    schema: {
      operationId: "rotateWebhookSecret",
      tags,
      summary: "Make a new secret. For a day, deliveries are signed with the old one too",
      params,
      headers: OptionalKeyHeader,
      body: NoFields,
      response: { 200: EndpointWithSecretOut },
    },
    async handler(request) {
      const { id } = request.params;
      const rotated = accepted(await endpoints.rotate(id, keyedActionOf(request, id)));
      return { ...present(rotated), secret: rotated.secret };
    },
  });
}
