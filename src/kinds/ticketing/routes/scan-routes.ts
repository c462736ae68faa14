import Type, { type Static } from "typebox";
import type { Order } from "../../../core/order.ts";
import { refusalOf } from "../../../engine/outcome.ts";
import { resultOf } from "../../../http/answer.ts";
import type { App } from "../../../http/create-app.ts";
import type { Services } from "../../../http/services.ts";
import { CampaignParams } from "../../../schemas/campaign.ts";
import {
  choice,
  fields,
  InstantIn,
  InstantOut,
  integer,
  iso,
  named,
  nullable,
  text,
} from "../../../schemas/fields.ts";
import { isPosition, PageOf, pageQuery, toRecordPage } from "../../../schemas/paging.ts";
import { KeyHeader } from "../../../schemas/place-order.ts";
import { findOrders, findOrdersAt } from "../../../store/orders.ts";
import { hashCode } from "../door-list.ts";
import { codesOf } from "../rules/check-in.ts";
import { ticketingCommands } from "../rules/commands.ts";
import { conflictTypes, isReEntry, type Sighting } from "../rules/offline-scan.ts";
import { type Place, placesOf } from "../rules/places.ts";
import { orderNumberIn, ticketNamed } from "../rules/ticket-id.ts";
import {
  Direction,
  DoorTicketOut,
  GateIn,
  presentDoorTicket,
  presentPerformance,
} from "../schemas/door.ts";
import { listConflicts } from "../tables/scans.ts";
import { readPerformance } from "./gate-routes.ts";

const shared = { tags: ["Door"], params: CampaignParams };
/** Scans share one set of ids, since whoever is signed in when the network returns sends them. */
const anyGate = "door";

const ScanIn = fields({
  id: KeyHeader.properties["idempotency-key"],
  hash: text(1, 64),
  ref: integer(0, Number.MAX_SAFE_INTEGER),
  at: InstantIn,
  direction: Type.Optional(Direction),
  gate: Type.Optional(GateIn),
});

const ResultOut = Type.Object({
  id: Type.String(),
  status: choice(["recorded", "conflict", "unknown", "key_reused"]),
});

const sightingFields = { at: InstantOut, by: Type.String(), gate: nullable(Type.String()) };

const ConflictOut = named("ScanConflict", {
  conflict: choice(conflictTypes),
  ticket: DoorTicketOut,
  ...sightingFields,
  reportedAt: InstantOut,
  other: nullable(Type.Object(sightingFields, { description: "For `used`: the other entry." })),
});

function presentSighting({ at, by, gate }: Sighting): Static<Type.TObject<typeof sightingFields>> {
  return { at: iso(at), by, gate: gate ?? null };
}

/** What gates did while they were offline. */
export function scanRoutes(app: App, { engine }: Services): void {
  const { store } = engine;

  app.post("/v1/admin/campaigns/:id/scans", {
    config: { needs: "tickets:admit" },
    schema: {
      ...shared,
      operationId: "reportScans",
      summary: "Report passages that a gate allowed from its own list",
      description:
        "Each `id` is recorded once, however often it is sent. If the gate first tried a check-in, it is that call's `Idempotency-Key`.",
      body: fields({ scans: Type.Array(ScanIn, { minItems: 1, maxItems: 200 }) }),
      response: { 200: Type.Object({ results: Type.Array(ResultOut) }) },
    },
    async handler({ params, body: { scans }, actor, id: requestId }) {
      const { id: campaignId } = await readPerformance(engine, params.id);
      const refs = scans.map(({ ref }) => ref);
      const known = byHash(await store.read((session) => findOrdersAt(session, campaignId, refs)));

      async function record(scan: Static<typeof ScanIn>): Promise<Static<typeof ResultOut>> {
        const { id, hash, gate, direction = "in" } = scan;
        const ticket = known.get(hash);
        if (!ticket) return { id, status: "unknown" };
        const input = {
          ...{ ...ticket, userId: anyGate, key: id, digest: `${hash} ${direction}` },
          ...{ at: Date.parse(scan.at), by: actor.name, gate, direction },
          request: `${actor.id} ${id}`,
        };
        const { recordScan } = ticketingCommands;
        const outcome = await engine.settle(campaignId, recordScan, input, { requestId });
        if (refusalOf(outcome)?.code === "key_reused") return { id, status: "key_reused" };
        return { id, status: resultOf(outcome).conflict ? "conflict" : "recorded" };
      }
      return { results: await Promise.all(scans.map(record)) };
    },
  });

  app.get("/v1/admin/campaigns/:id/scan-conflicts", {
    config: { needs: "orders:read" },
    schema: {
      ...shared,
      operationId: "listScanConflicts",
      summary: "Offline scans that let in a ticket which was used or void, newest first",
      querystring: Type.Object(pageQuery(isPosition)),
      response: { 200: PageOf(ConflictOut) },
    },
    async handler({ params, query }) {
      const { id, reEntry } = presentPerformance(await readPerformance(engine, params.id));
      return store.read(async (session) => {
        const { data, nextCursor } = await toRecordPage(
          query,
          (page) => listConflicts(session, id, page),
          (scan) => ({ scan, no: orderNumberIn(scan.ticketId) ?? "" }),
        );
        const numbers = data.map(({ no }) => no);
        const orders = await findOrders(session, numbers);
        const shown = data.flatMap(({ scan, no }) => {
          const order = orders.find((each) => each.no === no) as Order;
          const place = ticketNamed(order, scan.ticketId) as Place;
          if (reEntry && isReEntry(scan, place)) return [];
          return {
            conflict: scan.conflict ?? "used",
            ticket: presentDoorTicket(order, place),
            ...presentSighting(scan),
            reportedAt: iso(scan.reportedAt),
            other: scan.other && presentSighting(scan.other),
          };
        });
        return { data: shown, nextCursor };
      });
    },
  });
}

function byHash(orders: readonly Order[]): Map<string, { no: string; code: string }> {
  return new Map(
    orders.flatMap((order) =>
      placesOf(order)
        .flatMap(codesOf)
        .map((code) => [hashCode(order.campaignId, code), { no: order.no, code }] as const),
    ),
  );
}
