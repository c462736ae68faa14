import { promisify } from "node:util";
import { gzip } from "node:zlib";
import { negotiate } from "@fastify/accept-negotiator";
import Type, { type Static } from "typebox";
import type { Campaign } from "../../../core/campaign.ts";
import { Refused, refuse } from "../../../core/refusal.ts";
import type { Engine } from "../../../engine/engine.ts";
import { readRealCampaign } from "../../../http/admin/read-real-campaign.ts";
import type { App } from "../../../http/create-app.ts";
import { requireKind } from "../../../http/require-kind.ts";
import type { Services } from "../../../http/services.ts";
import { CampaignParams } from "../../../schemas/campaign.ts";
import { checked, fields, InstantOut, iso } from "../../../schemas/fields.ts";
import { allOrders, findOrders } from "../../../store/orders.ts";
import { DoorEntriesOut, DoorList } from "../door-list.ts";
import { ticketingRulebook } from "../rules/commands.ts";
import { PerformanceOut, presentPerformance } from "../schemas/door.ts";
import { isDoorCursor, latestDoorCursor, readDoorChanges } from "../tables/door-changes.ts";

const shared = { tags: ["Door"], params: CampaignParams };
const needs = "tickets:admit";

const ListOut = Type.Object({
  cursor: Type.String({ description: "Ask for the changes `after` this." }),
  now: InstantOut,
  performance: PerformanceOut,
  tickets: DoorEntriesOut,
});

/** The list that a gate judges by while it is offline. */
export function gateRoutes(app: App, { engine }: Services): void {
  const present = (campaign: Campaign, cursor: string, list: DoorList): Static<typeof ListOut> => ({
    cursor,
    now: iso(engine.clock.now()),
    performance: presentPerformance(campaign),
    tickets: list.entries,
  });

  app.get("/v1/admin/campaigns/:id/door-list", {
    exposeHeadRoute: false,
    config: { needs, isLong: true },
    schema: {
      ...shared,
      operationId: "getDoorList",
      summary: "Every ticket of a performance, by the hash of its code",
      response: { 200: ListOut },
    },
    async onSend({ headers }, reply, body) {
      // An answer that comes from another thread is a stream, and was compressed there.
      if (typeof body !== "string" || !negotiate(headers["accept-encoding"] ?? "", ["gzip"]))
        return body;
      reply.header("content-encoding", "gzip");
      return promisify(gzip)(body);
    },
    async handler({ params }) {
      const campaign = await readPerformance(engine, params.id);
      const list = new DoorList();
      const cursor = await engine.store.snapshot(async (session) => {
        for await (const page of allOrders(session, campaign.id))
          for (const order of page) list.add(order);
        return latestDoorCursor(session, campaign.id);
      });
      return present(campaign, cursor, list);
    },
  });

  app.get("/v1/admin/campaigns/:id/door-list/changes", {
    config: { needs },
    schema: {
      ...shared,
      operationId: "getDoorListChanges",
      summary: "The entries of the door's list that have changed, as they are now",
      description:
        "After a restore or a failover it may answer `wrong_state`: load the list again.",
      querystring: fields({
        after: checked(Type.String(), isDoorCursor, "must be the cursor of an earlier answer"),
      }),
      response: { 200: Type.Object({ ...ListOut.properties, hasMore: Type.Boolean() }) },
    },
    async handler({ params, query }) {
      const campaign = await readPerformance(engine, params.id);
      return engine.store.sideRead(async (session) => {
        const changes = await readDoorChanges(session, campaign.id, query.after);
        if (!changes) throw new Refused(refuse("wrong_state", "Load the whole list again."));
        const { numbers, cursor, hasMore } = changes;
        const list = new DoorList();
        for (const order of await findOrders(session, numbers)) list.add(order);
        return { ...present(campaign, cursor, list), hasMore };
      });
    },
  });
}

export async function readPerformance(engine: Engine, id: string): Promise<Campaign> {
  return requireKind(ticketingRulebook, await readRealCampaign(engine, id));
}
