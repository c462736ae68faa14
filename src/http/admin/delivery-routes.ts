import type { FastifyRequest } from "fastify";
import Type from "typebox";
import type { Permission } from "../../core/permissions.ts";
import { Refused, refuse } from "../../core/refusal.ts";
import { type Endpoint, grantedTo } from "../../notify/webhooks/endpoints.ts";
import { choice, fields, NoFields, text } from "../../schemas/fields.ts";
import { defaultPageSize, PageOf, pageQuery, toPage } from "../../schemas/paging.ts";
import { jobStatuses } from "../../store/payment-tables.ts";
import { isRecordId } from "../../store/record-id.ts";
import { found } from "../answer.ts";
import type { App } from "../create-app.ts";
import type { Services } from "../services.ts";
import { operatorActionOf } from "./require-operator.ts";
import { DeliveryOut, presentDelivery } from "./webhook-schemas.ts";

const tags = ["Webhooks"];
const config = { needs: "webhooks:manage" } as const;
const params = Type.Object({ id: text(1, 64) });

function shownTo({ permissions }: FastifyRequest, endpoint: Endpoint): Permission[] {
  return grantedTo(endpoint).filter((permission) => permissions.includes(permission));
}

export function deliveryRoutes(app: App, { endpoints, deliveries, kinds }: Services): void {
  const findEndpoint = async (id: string): Promise<Endpoint> =>
    found(
      (await endpoints.list()).find((endpoint) => endpoint.id === id),
      "webhook",
    );
  async function findEnabled(id: string): Promise<Endpoint> {
    const endpoint = await findEndpoint(id);
    if (endpoint.disabled)
      throw new Refused(refuse("wrong_state", "The webhook is disabled. Enable it first."));
    return endpoint;
  }
  const show = async (
    request: FastifyRequest,
    endpoint: Endpoint,
    id: string,
  ): Promise<Type.Static<typeof DeliveryOut>> =>
    presentDelivery(
      kinds,
      found(await deliveries.find(endpoint, id), "delivery"),
      shownTo(request, endpoint),
    );

  app.get("/v1/admin/webhooks/:id/deliveries", {
    config,
    schema: {
      operationId: "listDeliveries",
      tags,
      summary: "A webhook's deliveries of the last 30 days, newest first",
      params,
      querystring: fields({
        ...pageQuery(isRecordId),
        status: Type.Optional(choice(jobStatuses)),
      }),
      response: { 200: PageOf(DeliveryOut) },
    },
    async handler(request) {
      const { cursor, status, limit = defaultPageSize } = request.query;
      const endpoint = await findEndpoint(request.params.id);
      const page = await deliveries.list(endpoint, {
        status,
        before: cursor,
        limit: limit + 1,
      });
      return toPage(
        page,
        limit,
        ({ id }) => id,
        (each) => presentDelivery(kinds, each, shownTo(request, endpoint)),
      );
    },
  });

  app.post("/v1/admin/webhooks/:id/test", {
    config,
    schema: {
      operationId: "testWebhook",
      tags,
      summary: "Send an event of the type `test`",
      params,
      body: NoFields,
      response: { 201: DeliveryOut },
    },
    async handler(request, reply) {
      const endpoint = await findEnabled(request.params.id);
      const id = await deliveries.sendTest(endpoint, operatorActionOf(request, endpoint.id));
      return reply.code(201).send(await show(request, endpoint, id));
    },
  });

  app.post("/v1/admin/webhooks/:id/deliveries/:deliveryId/replay", {
    config,
    schema: {
      operationId: "replayDelivery",
      tags,
      summary: "Send a delivery again",
      params: Type.Object({ ...params.properties, deliveryId: text(1, 64) }),
      body: NoFields,
      response: { 200: DeliveryOut },
    },
    async handler(request) {
      const { id, deliveryId } = request.params;
      const endpoint = await findEnabled(id);
      const delivery = found(await deliveries.find(endpoint, deliveryId), "delivery");
      await deliveries.replay([delivery], operatorActionOf(request, id, { deliveryId }));
      return show(request, endpoint, deliveryId);
    },
  });

  app.post("/v1/admin/webhooks/:id/replay", {
    config,
    schema: {
      operationId: "replayUndelivered",
      tags,
      summary: "Send now all that have failed or are waiting for a retry",
      params,
      body: NoFields,
      response: { 200: Type.Object({ replayed: Type.Integer() }) },
    },
    async handler(request) {
      const endpoint = await findEnabled(request.params.id);
      return {
        replayed: await deliveries.replayUndelivered(
          endpoint,
          operatorActionOf(request, endpoint.id),
        ),
      };
    },
  });
}
