import { randomUUID } from "node:crypto";
import Type from "typebox";
import { guestListId } from "../../../core/built-in-ids.ts";
import { userIdFor } from "../../../http/admin/named-people.ts";
import { readCampaign } from "../../../http/admin/read-campaign.ts";
import { operatorActionOf } from "../../../http/admin/require-operator.ts";
import { resultOf } from "../../../http/answer.ts";
import type { App } from "../../../http/create-app.ts";
import type { Services } from "../../../http/services.ts";
import { secretDigestOf } from "../../../runtime/secret-text.ts";
import { CampaignParams } from "../../../schemas/campaign.ts";
import { fields, Person, text } from "../../../schemas/fields.ts";
import { OrderOut } from "../../../schemas/order.ts";
import { OptionalKeyHeader, orderFields } from "../../../schemas/place-order.ts";
import { sealHolders, ticketOrderFields, toOrderTickets } from "../read-order.ts";
import { ticketingCommands } from "../rules/commands.ts";
import { seatingOf } from "../seating.ts";

const params = CampaignParams;

export function ticketRoutes(app: App, services: Services): void {
  const { engine, vault, present } = services;
  const seating = seatingOf(engine);
  app.post("/v1/admin/campaigns/:id/complimentary", {
    config: { needs: "orders:write" },
    schema: {
      operationId: "issueComplimentary",
      tags: ["Ticketing"],
      summary: "Issue free tickets, outside the hours and the limits per person",
      description: "With `userId`, they show among that person's orders.",
      params,
      headers: OptionalKeyHeader,
      body: fields({
        ...orderFields,
        ...ticketOrderFields,
        name: Type.Optional(text(1, 100, { description: "By which the door can find them." })),
        userId: Type.Optional(Person),
      }),
      response: { 201: OrderOut },
    },
    async handler(request, reply) {
      const { name = null, userId: person, ...body } = request.body;
      const { id } = await readCampaign(engine, request.params.id);
      const userId = person === undefined ? guestListId : await userIdFor(services, person);
      // Namespaced, so that it cannot collide with the shopper's own idempotency keys.
      const key = secretDigestOf(
        `complimentary ${request.headers["idempotency-key"] ?? randomUUID()}`,
      );
      const asked = toOrderTickets({ userId, name }, key, body, await sealHolders(vault, id, body));
      const input = { ...asked, digest: secretDigestOf(`${asked.digest} ${name}`).slice(0, 16) };
      const order = resultOf(
        await engine.manage(
          id,
          ticketingCommands.issueComplimentary,
          input,
          operatorActionOf(request, id, { lines: body.lines, userId }),
        ),
      );
      seating.forgetAvailability(id);
      return reply.code(201).send(present.order(order));
    },
  });
}
