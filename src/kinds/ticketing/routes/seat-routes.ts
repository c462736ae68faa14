import Type, { type Static } from "typebox";
import { Refused, refuseField } from "../../../core/refusal.ts";
import { readCampaign, showCampaign } from "../../../http/admin/read-campaign.ts";
import { operatorActionOf } from "../../../http/admin/require-operator.ts";
import { accepted, found, resultOf } from "../../../http/answer.ts";
import type { App } from "../../../http/create-app.ts";
import type { Services } from "../../../http/services.ts";
import { paced } from "../../../runtime/paced.ts";
import { AdminCampaignOut, CampaignParams } from "../../../schemas/campaign.ts";
import { checked, choice, fields, integer, orNull } from "../../../schemas/fields.ts";
import { ItemKey } from "../../../schemas/item.ts";
import { SeatId } from "../../../schemas/lines.ts";
import type { OperatorAction } from "../../../store/operator-log.ts";
import { generateSeats, numberings } from "../generate-seats.ts";
import { findSeatFaults, maxSections } from "../new-seats.ts";
import { ticketingCommands } from "../rules/commands.ts";
import { type Layout, maxSeats } from "../rules/layout.ts";
import { AvailabilityOut, LayoutOut } from "../schemas/layout.ts";
import { Coordinate, SeatKindName, SectionName } from "../schemas/tickets.ts";
import { type LayoutEdit, rearrange, seatingOf } from "../seating.ts";
import { layoutAnswersOf } from "./layout-answers.ts";

const shared = { tags: ["Ticketing"], params: CampaignParams };
const reads = { needs: "campaigns:read" } as const;
const writes = { needs: "campaigns:write" } as const;
const bodyLimit = 1024 * 1024;

const SectionIn = fields({
  name: SectionName,
  item: ItemKey,
  rows: integer(1, 500),
  seatsPerRow: integer(1, 500),
  firstRow: Type.Optional(
    checked(
      Type.String({ description: "1 by default." }),
      (row) => /^(\d{1,4}|[A-Z]{1,2})$/.test(row),
      "must be a number, or one or two capitals",
    ),
  ),
  aislesAfter: Type.Optional(
    Type.Array(integer(1, 500), {
      maxItems: 50,
      description:
        "After how many seats from `numberFrom` each aisle comes. Among consecutive numbers it skips one.",
    }),
  ),
  numbering: Type.Optional({
    ...choice(numberings),
    description:
      "`consecutive` by default. `odd_even` counts outwards from the middle, with the odd seats on the side of `numberFrom`.",
  }),
  numberFrom: Type.Optional({
    ...choice(["left", "right"]),
    description: "As one faces the stage. `left` by default.",
  }),
});

const ManySeats = Type.Array(SeatId, { minItems: 1, maxItems: 10_000 });
const Size = Type.Number({ minimum: 1, maximum: 1e6 });
const PlanIn = fields({
  stage: Type.Optional(fields({ x: Coordinate, y: Coordinate, width: Size, height: Size })),
  sections: Type.Optional(
    Type.Array(
      fields({
        name: SectionName,
        x: Coordinate,
        y: Coordinate,
        angle: Type.Number({ minimum: -360, maximum: 360 }),
      }),
      { maxItems: maxSections },
    ),
  ),
  kinds: Type.Optional(
    Type.Array(fields({ seats: ManySeats, kind: orNull(SeatKindName) }), {
      maxItems: 10,
      description: "Gives seats a kind. Null makes them ordinary.",
    }),
  ),
});

const blockActions = [
  ["block", "Take free seats off sale, all or none"],
  ["release", "Put blocked seats back on sale"],
] as const;

export function seatRoutes(app: App, services: Services): void {
  const { engine } = services;
  const [seating, layouts] = [seatingOf(engine), layoutAnswersOf(engine)];

  async function edit(
    id: string,
    operatorAction: OperatorAction,
    plan: (layout: Layout) => Promise<LayoutEdit>,
  ): Promise<Static<typeof AdminCampaignOut>> {
    const layout = await seating.layoutOf(await readCampaign(engine, id));
    resultOf(await seating.edit(id, layout, await plan(layout), operatorAction));
    return showCampaign(services, id);
  }

  app.get("/v1/admin/campaigns/:id/seats", {
    config: reads,
    schema: {
      ...shared,
      operationId: "getSeatsInFull",
      summary: "A performance's seats, a draft's too",
      response: { 200: LayoutOut },
    },
    handler: async (request, reply) =>
      layouts.send(request, reply, await readCampaign(engine, request.params.id)) as never,
  });

  app.get("/v1/admin/campaigns/:id/seats/availability", {
    config: reads,
    schema: {
      ...shared,
      operationId: "getAvailabilityInFull",
      summary: "Which seats are taken, and which of those are blocked",
      response: {
        200: Type.Object({ ...AvailabilityOut.properties, blocked: Type.Array(Type.String()) }),
      },
    },
    async handler({ params }) {
      const campaign = await readCampaign(engine, params.id);
      seating.forgetAvailability(campaign.id);
      return {
        ...found(await seating.availability(campaign.id), "campaign"),
        blocked: await seating.blockedSeats(campaign),
      };
    },
  });

  app.post("/v1/admin/campaigns/:id/sections", {
    config: writes,
    schema: {
      ...shared,
      operationId: "addSection",
      summary: "Generate rows of seats, in a new section or behind those of one that exists",
      body: SectionIn,
      response: { 201: AdminCampaignOut },
    },
    async handler(request, reply) {
      const { params, body } = request;
      if (body.rows * body.seatsPerRow > maxSeats)
        throw new Refused(refuseField("rows", `must not come to more than ${maxSeats} seats`));
      const campaign = await edit(
        params.id,
        operatorActionOf(request, params.id, body),
        async (layout) => {
          const added = generateSeats(body, layout.seats);
          const [fault] = await paced(findSeatFaults(layout, added));
          if (fault)
            throw new Refused(
              refuseField("name", `would have a seat whose ${fault.field} ${fault.message}`),
            );
          return { added };
        },
      );
      return reply.code(201).send(campaign);
    },
  });

  app.delete("/v1/admin/campaigns/:id/sections", {
    config: writes,
    schema: {
      ...shared,
      operationId: "removeSection",
      summary: "Remove a section whose seats are all free",
      querystring: fields({ name: SectionName }),
      response: { 200: AdminCampaignOut },
    },
    handler(request) {
      const { params, query } = request;
      return edit(
        params.id,
        operatorActionOf(request, params.id, query),
        async ({ seats, plan }) => {
          const removed = seats.filter(({ section }) => section === query.name);
          found(removed[0], "section");
          return {
            removed,
            plan: { ...plan, sections: plan.sections.filter(({ name }) => name !== query.name) },
          };
        },
      );
    },
  });

  app.patch("/v1/admin/campaigns/:id/seats", {
    bodyLimit,
    config: writes,
    schema: {
      ...shared,
      operationId: "arrangeSeats",
      summary: "Move or turn sections, move the stage, and give seats a kind",
      body: PlanIn,
      response: { 200: AdminCampaignOut },
    },
    handler(request) {
      const { params, body } = request;
      const { sections, stage, kinds } = body;
      const marked = kinds?.flatMap(({ seats, kind }) => seats.map((id) => [id, kind] as const));
      const details = marked && {
        count: marked.length,
        seats: marked.slice(0, 20).map(([id]) => id),
      };
      return edit(params.id, operatorActionOf(request, params.id, details), async (layout) => {
        const [unknown] = marked?.find(([id]) => !layout.indexes.has(id)) ?? [];
        if (unknown !== undefined)
          throw new Refused(refuseField("kinds", `names no seat here: ${JSON.stringify(unknown)}`));
        return {
          kinds: new Map(marked),
          plan:
            sections || stage
              ? accepted(await rearrange(layout, sections ?? [], stage))
              : undefined,
        };
      });
    },
  });

  for (const [action, summary] of blockActions) {
    app.post(`/v1/admin/campaigns/:id/seats/${action}`, {
      bodyLimit,
      config: writes,
      schema: {
        ...shared,
        operationId: `${action}Seats`,
        summary,
        body: fields({ seats: ManySeats }),
        response: { 200: AdminCampaignOut },
      },
      async handler(request) {
        const { params, body } = request;
        const operatorAction = operatorActionOf(request, params.id, {
          count: body.seats.length,
          seats: body.seats.slice(0, 20),
        });
        resultOf(
          await engine.manage(params.id, ticketingCommands[`${action}Seats`], body, operatorAction),
        );
        seating.forgetAvailability(params.id);
        return showCampaign(services, params.id);
      },
    });
  }
}
