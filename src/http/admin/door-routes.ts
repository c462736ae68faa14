import Type from "typebox";
import type { Campaign } from "../../domain/campaign.ts";
import { refuse } from "../../domain/refusal.ts";
import type { Scan } from "../../domain/ticketing/check-in.ts";
import { type Place, placesOf } from "../../domain/ticketing/places.ts";
import { readTicketCode } from "../../domain/ticketing/ticket-code.ts";
import type { Services } from "../../services.ts";
import { listWithOffers } from "../../store/campaigns.ts";
import { findTicket } from "../../store/tickets.ts";
import { findTickets, searchLimit } from "../../ticketing/find-tickets.ts";
import { found, Refused, resultOf } from "../answer.ts";
import type { App } from "../create-app.ts";
import { findOrder } from "../find-order.ts";
import { CampaignParams } from "../schemas/campaign.ts";
import {
  DoorTicketOut,
  PerformanceOut,
  presentDoorTicket,
  presentPerformance,
} from "../schemas/door.ts";
import { fields, iso, text } from "../schemas/fields.ts";
import { defaultPageSize, PageOf, pageQuery, toPage } from "../schemas/paging.ts";
import { OptionalKeyHeader } from "../schemas/place-order.ts";
import { readCampaign } from "./read-campaign.ts";

const tags = ["Door"];
const config = { needs: "tickets:admit" } as const;

/** All that door staff may see and do. An admission is recorded on its ticket, not in the log. */
export function doorRoutes(app: App, services: Services): void {
  const { engine } = services;
  const { store } = engine;

  app.get(
    "/v1/admin/performances",
    {
      config,
      schema: {
        operationId: "listPerformances",
        tags,
        summary: "Performances that have been published, newest first",
        querystring: Type.Object(pageQuery((id) => engine.ids.isOurs(id))),
        response: {
          200: PageOf(Type.Object({ ...PerformanceOut.properties, sold: Type.Integer() })),
        },
      },
    },
    async ({ query: { cursor, limit = defaultPageSize } }) => {
      const listed = await store.read((session) =>
        listWithOffers(session, {
          kind: "ticketing",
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
        }),
      );
    },
  );

  app.post(
    "/v1/admin/campaigns/:id/check-ins",
    {
      config,
      schema: {
        operationId: "checkIn",
        tags,
        summary: "Admit a ticket, once",
        description:
          "Otherwise it answers `wrong_state`, with a `verdict`, the `ticket` and its `performance`.",
        params: CampaignParams,
        headers: OptionalKeyHeader,
        body: fields({ code: text(1, 1000) }),
        response: { 201: DoorTicketOut },
      },
    },
    async ({ params, body, headers, actor }, reply) => {
      const campaign = await readCampaign(engine, params.id);
      const code = found(readTicketCode(body.code), "ticket");
      const { campaignId, orderNo: no } = found(
        await store.read((session) => findTicket(session, code)),
        "ticket",
      );
      if (campaignId !== campaign.id) {
        const order = await findOrder(store, no);
        const place = placesOf(order).find((each) => each.code === code) as Place;
        throw turnAway(
          { verdict: place.isRefunded ? "refunded" : "other_performance", order, place },
          await readCampaign(engine, campaignId),
        );
      }
      const key = headers["idempotency-key"];
      const request = key === undefined ? null : `${actor.id} ${key}`;
      const scan = resultOf(
        await engine.settle(campaignId, "checkIn", { no, code, by: actor.name, request }),
      );
      if (scan.verdict !== "admitted") throw turnAway(scan, campaign);
      return reply.code(201).send(presentDoorTicket(scan.order, scan.place));
    },
  );

  app.post(
    "/v1/admin/campaigns/:id/ticket-search",
    {
      config,
      schema: {
        operationId: "searchTickets",
        tags,
        summary: "Find tickets. It is a POST to keep names and documents out of URLs",
        params: CampaignParams,
        body: fields({
          text: text(1, 300, {
            description:
              "A part of a name; or a whole code, document, order number, contact or user id.",
          }),
        }),
        response: {
          200: Type.Object({ tickets: Type.Array(DoorTicketOut), mayHaveMore: Type.Boolean() }),
        },
      },
    },
    async ({ params, body }) => {
      const { id } = await readCampaign(engine, params.id);
      const matches = await findTickets(services, id, body.text);
      return {
        tickets: matches.map(({ order, place }) => presentDoorTicket(order, place)),
        mayHaveMore: matches.length > searchLimit,
      };
    },
  );
}

function turnAway({ verdict, order, place }: Scan, campaign: Campaign): Refused {
  const performance = presentPerformance(campaign);
  const details: Partial<Record<Scan["verdict"], string>> = {
    used: `The ticket was used at ${iso(place.admission?.at ?? 0)}.`,
    refunded: "The ticket was refunded.",
    cancelled: "The performance was cancelled.",
    other_performance: `The ticket is for ${[performance.title, performance.startsAt].filter(Boolean).join(", ")}.`,
  };
  return new Refused({
    ...refuse("wrong_state", details[verdict]),
    more: { verdict, ticket: presentDoorTicket(order, place), performance },
  });
}
