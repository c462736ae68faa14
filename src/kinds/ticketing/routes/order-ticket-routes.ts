import Type, { type Static } from "typebox";
import type { Order } from "../../../core/order.ts";
import { Refused, refuse } from "../../../core/refusal.ts";
import { operatorActionOf } from "../../../http/admin/require-operator.ts";
import { found, resultOf } from "../../../http/answer.ts";
import type { App } from "../../../http/create-app.ts";
import { findOrder } from "../../../http/find-order.ts";
import type { Services } from "../../../http/services.ts";
import { reachableAmong } from "../../../notify/messages/queue-notices.ts";
import { fields, InstantOut, iso, named, text } from "../../../schemas/fields.ts";
import { OrderParams } from "../../../schemas/order.ts";
import { OptionalKeyHeader } from "../../../schemas/place-order.ts";
import { sealHolders } from "../read-order.ts";
import { ticketingCommands } from "../rules/commands.ts";
import { ownerOf, ownersOf, validTickets } from "../rules/owners.ts";
import { type Place, placesOf } from "../rules/places.ts";
import { ticketIdOf } from "../rules/ticket-id.ts";
import { transfersOf } from "../rules/transfer.ts";
import { DoorTicketOut, presentDoorTicket } from "../schemas/door.ts";
import { HolderIn } from "../schemas/tickets.ts";

const path = "/v1/admin/orders/:no/tickets";
const shared = { tags: ["Ticketing"], params: OrderParams };
const config = { needs: "orders:write" } as const;
const ticketId = text(1, 64, { description: "The ticket's `id`." });

const OwnedTicketOut = named("OwnedTicket", {
  ...DoorTicketOut.properties,
  userId: Type.String({ description: "Whose it is now." }),
  transfers: Type.Array(
    Type.Object({ at: InstantOut, fromUserId: Type.String(), toUserId: Type.String() }),
    { description: "Those that were accepted, oldest first." },
  ),
});

function presentOwned(order: Order, place: Place): Static<typeof OwnedTicketOut> {
  const piece = placesOf(order).indexOf(place);
  return {
    ...presentDoorTicket(order, place),
    userId: ownerOf(order, place).userId,
    transfers: transfersOf(order).flatMap(({ userId, pieces, end }) =>
      end?.status === "accepted" && pieces.includes(piece)
        ? { at: iso(end.at), fromUserId: userId, toUserId: end.userId }
        : [],
    ),
  };
}

/** What operators do for the holders of one order's tickets. */
export function orderTicketRoutes(app: App, services: Services): void {
  const { engine, settings, vault } = services;
  const { store } = engine;

  app.get(path, {
    config: { needs: "orders:read" },
    schema: {
      ...shared,
      operationId: "listOrderTickets",
      summary: "An order's tickets with their owners, the transferred and the refunded too",
      response: { 200: Type.Object({ tickets: Type.Array(OwnedTicketOut) }) },
    },
    async handler({ params }) {
      const order = await findOrder(store, params.no);
      const tickets = placesOf(order).filter(({ code }) => code);
      return { tickets: tickets.map((place) => presentOwned(order, place)) };
    },
  });

  app.post(`${path}/resend`, {
    config,
    schema: {
      ...shared,
      operationId: "resendTickets",
      summary: "Send each owner their tickets again",
      description: "It is refused if none of them can be reached.",
      body: fields({
        ticketId: Type.Optional(text(1, 64, { description: "Only to this ticket's owner." })),
      }),
      response: { 200: Type.Object({ sent: Type.Integer(), unreachable: Type.Integer() }) },
    },
    async handler(request) {
      const { params, body } = request;
      const order = await findOrder(store, params.no);
      const places = validTickets(order).filter(
        (place) => body.ticketId === undefined || ticketIdOf(order, place) === body.ticketId,
      );
      found(places[0], "valid ticket");
      const all = ownersOf(order, places);
      const owners = await store.read((session) =>
        reachableAmong(session, settings, all, "tickets_resent"),
      );
      if (owners.length === 0)
        throw new Refused(
          refuse("wrong_state", "There is no address that the tickets can be sent to."),
        );
      resultOf(
        await engine.settle(
          order.campaignId,
          ticketingCommands.resendTickets,
          { no: order.no, owners },
          operatorActionOf(request, order.no, body),
        ),
      );
      return { sent: owners.length, unreachable: all.length - owners.length };
    },
  });

  app.post(`${path}/reissue`, {
    config,
    schema: {
      ...shared,
      operationId: "reissueTicket",
      summary: "Void a ticket's code, and send its owner a new one",
      headers: OptionalKeyHeader,
      body: fields({ ticketId }),
      response: { 200: OwnedTicketOut },
    },
    async handler(request) {
      const { params, body, headers, actor } = request;
      const { campaignId, no } = await findTicketOrder(params.no, body.ticketId);
      const key = headers["idempotency-key"];
      const { order, place } = resultOf(
        await engine.settle(
          campaignId,
          ticketingCommands.reissueTicket,
          { no, ...body, request: key && `${actor.id} ${key}` },
          operatorActionOf(request, no, body),
        ),
      );
      return presentOwned(order, place);
    },
  });

  app.post(`${path}/rename`, {
    config,
    schema: {
      ...shared,
      operationId: "renameTicket",
      summary: "Correct the name on a ticket, and its document if it has one",
      description: "The code stays. Its owner is sent the corrected ticket.",
      body: fields({
        ticketId,
        name: HolderIn.properties.name,
        document: Type.Optional(HolderIn.properties.document),
      }),
      response: { 200: OwnedTicketOut },
    },
    async handler(request) {
      const { ticketId, document } = request.body;
      const name = request.body.name.trim();
      const { campaignId, no } = await findTicketOrder(request.params.no, ticketId);
      const holders = document === undefined ? undefined : [{ name, document }];
      const [holder] = (await sealHolders(vault, campaignId, { holders })) ?? [];
      const { order, place } = resultOf(
        await engine.settle(
          campaignId,
          ticketingCommands.renameTicket,
          { no, ticketId, name, holder },
          operatorActionOf(request, no, { ticketId, name }),
        ),
      );
      return presentOwned(order, place);
    },
  });

  /** A code is not taken for an id, since the log would then have it. */
  async function findTicketOrder(no: string, id: string): Promise<Order> {
    const order = await findOrder(store, no);
    const hasIt = placesOf(order).some((place) => ticketIdOf(order, place) === id);
    return found(hasIt ? order : undefined, "ticket");
  }
}
