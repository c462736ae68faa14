import type { FastifyRequest } from "fastify";
import Type, { type Static } from "typebox";
import type { Campaign } from "../../../core/campaign.ts";
import type { Order } from "../../../core/order.ts";
import type { Permission } from "../../../core/permissions.ts";
import { Refused, refuse, refuseField } from "../../../core/refusal.ts";
import type { Engine } from "../../../engine/engine.ts";
import { readCampaign } from "../../../http/admin/read-campaign.ts";
import { operatorActionOf } from "../../../http/admin/require-operator.ts";
import { found, resultOf } from "../../../http/answer.ts";
import type { App } from "../../../http/create-app.ts";
import type { Services } from "../../../http/services.ts";
import { CampaignParams } from "../../../schemas/campaign.ts";
import { checked, fields, InstantIn, iso, text } from "../../../schemas/fields.ts";
import { redactorOf } from "../../../schemas/guarded.ts";
import { defaultPageSize, PageOf, pageQuery, toPage } from "../../../schemas/paging.ts";
import { OptionalKeyHeader } from "../../../schemas/place-order.ts";
import { listWithOffers } from "../../../store/campaigns.ts";
import { logOperatorActions } from "../../../store/operator-log.ts";
import { findOrders } from "../../../store/orders.ts";
import type { Session } from "../../../store/session.ts";
import { findTickets, isOneLetter } from "../find-tickets.ts";
import { codesOf, type Scan } from "../rules/check-in.ts";
import { ticketingCommands } from "../rules/commands.ts";
import { passesOf } from "../rules/passes.ts";
import { placesOf } from "../rules/places.ts";
import { readTicketCode } from "../rules/ticket-code.ts";
import { orderNumberIn, ticketNamed } from "../rules/ticket-id.ts";
import {
  Direction,
  DoorTicketOut,
  GateIn,
  PerformanceOut,
  presentDoorTicket,
  presentPerformance,
} from "../schemas/door.ts";
import { findTicket } from "../tables/tickets.ts";

const tags = ["Door"];
const config = { needs: "tickets:admit" } as const;

const TicketIn = fields({
  code: Type.Optional(text(1, 1000, { description: "What the visitor shows." })),
  ticketId: Type.Optional(
    text(1, 64, { description: "In place of `code`: the `id` of a ticket that a search found." }),
  ),
});

const CheckInIn = fields({
  ...TicketIn.properties,
  direction: Type.Optional(Direction),
  gate: Type.Optional(GateIn),
  items: Type.Optional(
    Type.Array(text(1, 64), {
      minItems: 1,
      maxItems: 1000,
      description: "The tiers that this gate lets in. By default, all.",
    }),
  ),
});

const UndoIn = fields({
  ...TicketIn.properties,
  reason: checked(text(1, 500), (reason) => reason.trim() !== "", "must not be blank"),
  usedAt: Type.Optional(InstantIn),
});

/** All that door staff may see and do. An admission is recorded on its ticket, and its undoing in the log. */
export function doorRoutes(app: App, services: Services): void {
  const { engine } = services;
  const { store } = engine;

  app.get("/v1/admin/performances", {
    config: { ...config, mindsCampaignIds: true },
    schema: {
      operationId: "listPerformances",
      tags,
      summary: "Performances that have been published, newest first",
      querystring: Type.Object(pageQuery((id) => engine.ids.isOurs(id))),
      response: {
        200: PageOf(
          Type.Object({
            ...PerformanceOut.properties,
            sold: Type.Integer(),
            isArchived: Type.Boolean(),
          }),
        ),
      },
    },
    async handler({ query: { cursor, limit = defaultPageSize }, campaignIds }) {
      const listed = await store.read((session) =>
        listWithOffers(session, engine.kinds, {
          kind: "ticketing",
          ids: campaignIds,
          statuses: ["published", "paused", "closed"],
          after: cursor,
          limit: limit + 1,
        }),
      );
      return toPage(
        listed,
        limit,
        ({ campaign }) => campaign.id,
        ({ campaign, offer }) => ({
          ...presentPerformance(campaign),
          sold: offer?.stock.sold ?? 0,
          isArchived: campaign.archivedAt !== null,
        }),
      );
    },
  });

  app.post("/v1/admin/campaigns/:id/check-ins", {
    config,
    schema: {
      operationId: "checkIn",
      tags,
      summary: "Admit a ticket once, or scan it out",
      description:
        "Otherwise it answers `wrong_state`, with a `verdict`, the `ticket` and its `performance`.",
      params: CampaignParams,
      headers: OptionalKeyHeader,
      body: CheckInIn,
      response: { 201: DoorTicketOut },
    },
    async handler({ params, body, headers, actor, permissions, campaignIds }, reply) {
      const campaign = await readCampaign(engine, params.id);
      const { no, code } = await readTicket(engine, campaign, body, { permissions, campaignIds });
      const key = headers["idempotency-key"];
      const request = key === undefined ? null : `${actor.id} ${key}`;
      const scan = resultOf(
        await engine.settle(campaign.id, ticketingCommands.checkIn, {
          no,
          code,
          by: actor.name,
          request,
          direction: body.direction ?? "in",
          gate: body.gate,
          items: body.items,
        }),
      );
      if (scan.verdict !== "admitted" && scan.verdict !== "left")
        throw turnAway(scan, campaign, permissions);
      return reply.code(201).send(presentDoorTicket(scan.order, scan.place));
    },
  });

  app.post("/v1/admin/campaigns/:id/check-ins/undo", {
    config,
    schema: {
      operationId: "undoCheckIn",
      tags,
      summary: "Take back an admission, so that the ticket admits again",
      description:
        "It is logged. With `usedAt`, only the admission made at that time is undone. It is refused as a check-in is, and with the verdict `unused`.",
      params: CampaignParams,
      body: UndoIn,
      response: { 200: DoorTicketOut },
    },
    async handler(request) {
      const { params, body, permissions } = request;
      const campaign = await readCampaign(engine, params.id);
      const { no, code, ticket } = await readTicket(engine, campaign, body, request);
      const { id: ticketId, usedAt, usedBy } = ticket;
      // The log keeps the admission that was read here, so no other may be undone.
      const isMeant = usedAt && Date.parse(body.usedAt ?? usedAt) === Date.parse(usedAt);
      const scan = resultOf(
        await engine.settle(
          campaign.id,
          ticketingCommands.undoCheckIn,
          { no, code, usedAt: isMeant ? Date.parse(usedAt) : undefined },
          operatorActionOf(request, campaign.id, {
            ticketId,
            reason: body.reason.trim(),
            usedAt,
            usedBy,
          }),
        ),
      );
      if (scan.verdict !== "undone") throw turnAway(scan, campaign, permissions);
      return presentDoorTicket(scan.order, scan.place);
    },
  });

  app.post("/v1/admin/campaigns/:id/ticket-search", {
    config,
    schema: {
      operationId: "searchTickets",
      tags,
      summary: "Find tickets. It is a POST to keep names and documents out of URLs",
      description: "Each search is logged. Admit a ticket that it finds by its `id`.",
      params: CampaignParams,
      body: fields({
        text: text(1, 300, {
          description:
            "Words of a name in any order, of more than one letter in all; or a whole code, document, order number, contact or user id.",
        }),
      }),
      response: {
        200: Type.Object({ tickets: Type.Array(DoorTicketOut), mayHaveMore: Type.Boolean() }),
      },
    },
    async handler(request) {
      const { params, body } = request;
      const { id } = await readCampaign(engine, params.id);
      const { tickets, mayHaveMore, isName } = await findTickets(services, id, body.text);
      // Any other text may be a code or a document, which the log must not have.
      const operatorAction = operatorActionOf(request, id, {
        ...(isName && { name: body.text }),
        count: tickets.length,
        orders: [...new Set(tickets.map(({ order }) => order.no))],
      });
      await store.sideTransaction((session) =>
        logOperatorActions(session, engine.clock.now(), [operatorAction]),
      );
      if (tickets.length === 0 && isOneLetter(body.text))
        throw new Refused(refuseField("text", "must be more than one letter"));
      return {
        tickets: tickets.map(({ order, place }) => presentDoorTicket(order, place)),
        mayHaveMore,
      };
    },
  });
}

/** The ticket that a request names, if it is for this performance. */
async function readTicket(
  engine: Engine,
  campaign: Campaign,
  named: Static<typeof TicketIn>,
  { permissions, campaignIds }: Pick<FastifyRequest, "permissions" | "campaignIds">,
): Promise<{ no: string; code: string; ticket: Static<typeof DoorTicketOut> }> {
  if ((named.code === undefined) === (named.ticketId === undefined))
    throw new Refused(refuseField("code", "or else ticketId is required, and not both"));
  const order = found(await engine.store.read((session) => findOrderOf(session, named)), "ticket");
  // A code is in the visitor's hand, but an id is no secret and must not show another night's holder.
  const isWithinReach = campaignIds?.includes(order.campaignId) ?? true;
  const code = named.ticketId
    ? found(isWithinReach ? ticketNamed(order, named.ticketId) : undefined, "ticket").code
    : readTicketCode(named.code ?? "");
  const place = found(
    placesOf(order).find((each) => code && codesOf(each).includes(code)),
    "ticket",
  );
  if (order.campaignId !== campaign.id) {
    throw turnAway(
      { verdict: place.isRefunded ? "refunded" : "other_performance", order, place },
      await readCampaign(engine, order.campaignId),
      permissions,
    );
  }
  return { no: order.no, code: code as string, ticket: presentDoorTicket(order, place) };
}

/** An id is never taken for a code, or a visitor could make a ticket out of an order's number. */
async function findOrderOf(
  session: Session,
  { code: typed = "", ticketId = "" }: Static<typeof TicketIn>,
): Promise<Order | undefined> {
  const code = readTicketCode(typed);
  const no = code ? (await findTicket(session, code))?.orderNo : orderNumberIn(ticketId);
  return no === undefined ? undefined : (await findOrders(session, [no]))[0];
}

const redactTicket = redactorOf(DoorTicketOut);

function turnAway(
  { verdict, order, place }: Scan,
  campaign: Campaign,
  granted: readonly Permission[],
): Refused {
  const performance = presentPerformance(campaign);
  const details: Partial<Record<Scan["verdict"], string>> = {
    used: `The ticket was used at ${iso(passesOf(place).at(-1)?.at ?? 0)}.`,
    unused: "The ticket has not been used.",
    not_inside: "The ticket's holder is not inside.",
    refunded: "The ticket was refunded.",
    replaced: "This code is void, because the ticket was transferred or reissued.",
    other_gate: "This gate does not let in the ticket's tier.",
    cancelled: "The performance was cancelled.",
    other_performance: `The ticket is for ${[performance.title, performance.startsAt].filter(Boolean).join(", ")}.`,
  };
  return new Refused({
    ...refuse("wrong_state", details[verdict]),
    more: { verdict, ticket: redactTicket(presentDoorTicket(order, place), granted), performance },
  });
}
