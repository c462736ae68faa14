import Type from "typebox";
import type { Campaign } from "../../core/campaign.ts";
import { Refused, refuse, refuseFields } from "../../core/refusal.ts";
import { isSuccess, type Outcome, refusalOf } from "../../engine/outcome.ts";
import { found, resultOf, sendKeyed } from "../../http/answer.ts";
import type { App } from "../../http/create-app.ts";
import type { Services } from "../../http/services.ts";
import { visitorOf } from "../../http/visitor.ts";
import { CampaignParams } from "../../schemas/campaign.ts";
import { fields } from "../../schemas/fields.ts";
import { foreignRequests, requireNone } from "../../schemas/foreign-fields.ts";
import {
  defaultPageSize,
  isPosition,
  PageOf,
  pageQuery,
  shortListQuery,
  toPage,
  toShortPage,
} from "../../schemas/paging.ts";
import { KeyHeader, PendingOut, toPlaceOrder } from "../../schemas/place-order.ts";
import { isRecordId } from "../../store/record-id.ts";
import { placeOf, showEntries } from "../read-entries.ts";
import { sellingCommands } from "../rules/commands.ts";
import { isInDraw } from "../rules/lists/ballot.ts";
import type { EntryHead, Mark } from "../rules/lists/entry.ts";
import {
  BallotOut,
  EntryIn,
  EntryOut,
  presentBallot,
  presentEntry,
  SealedEntryOut,
  type ShownEntry,
} from "../schemas/entries.ts";
import { findEntriesOf, pageEntries } from "../tables/entries.ts";
import { requireFeature } from "./require-feature.ts";

const shared = { tags: ["Lists"], params: CampaignParams };
const path = "/v1/campaigns/:id/entries";

export async function listedCampaign({ engine, kinds }: Services, id: string): Promise<Campaign> {
  return requireFeature(kinds, found(await engine.catalogue.campaign(id), "campaign"), "lists");
}

async function showEntry(
  { engine }: Services,
  campaign: Campaign,
  entry: EntryHead,
): Promise<ShownEntry> {
  if (entry.orderNo === null) return presentEntry(campaign, entry);
  const shown = await engine.store.read((session) =>
    showEntries(session, engine, campaign, [entry]),
  );
  return shown[0] as ShownEntry;
}

/** An entry is checked as an order of one line, but its request has that line's fields at the top. */
function withoutLine(outcome: Outcome): Outcome {
  const errors = refusalOf(outcome)?.errors?.map((error) => ({
    ...error,
    field: error.field.replace("lines[0].", ""),
  }));
  return errors ? { refusal: refuseFields(errors) } : outcome;
}

/** Entries pass the gate, which limits their rate. */
export function crowdEntryRoute(app: App, services: Services): void {
  const { engine, kinds, admissionControl } = services;

  app.post(path, {
    schema: {
      ...shared,
      operationId: "enter",
      summary: "Enter the ballot, or join the waiting list",
      description: "Besides the item and its quantity, it takes what an order does.",
      headers: KeyHeader,
      body: EntryIn,
      response: { 201: EntryOut, 202: PendingOut },
    },
    async handler(request, reply) {
      const { params, headers, shopper } = request;
      const campaign =
        engine.catalogue.lastSeen(params.id) ?? (await listedCampaign(services, params.id));
      const kind = kinds.of(requireFeature(kinds, campaign, "lists"));
      const { item, quantity, priceType, ...rest } = request.body;
      requireNone(foreignRequests(kinds, kind, "newOrder", rest));
      const body = { ...rest, lines: [{ item, quantity, priceType }] };
      const order =
        (await kind.readOrder?.({ params, headers, shopper, body }, services)) ??
        toPlaceOrder(shopper, headers["idempotency-key"], body);
      const visitor = visitorOf(request);
      const marks: Mark[] = [["address", visitor.address]];
      if (visitor.device !== undefined) marks.push(["device", visitor.device]);
      const outcome = await admissionControl.submit(
        campaign,
        sellingCommands.enter,
        { ...order, marks },
        visitor,
      );
      sendKeyed(
        reply,
        isSuccess(outcome)
          ? { result: await showEntry(services, campaign, outcome.result) }
          : withoutLine(outcome),
      );
      return reply;
    },
  });
}

export function myEntryRoutes(app: App, services: Services): void {
  const { engine } = services;

  app.get(path, {
    schema: {
      ...shared,
      operationId: "listMyEntries",
      summary: "The shopper's entries, newest first",
      querystring: shortListQuery,
      response: { 200: PageOf(EntryOut) },
    },
    async handler({ params, query, shopper }) {
      const campaign = await listedCampaign(services, params.id);
      return engine.store.sideRead(async (session) => {
        const entries = await findEntriesOf(session, [shopper.userId], campaign.id);
        entries.sort((first, second) => second.position - first.position);
        const shown = await showEntries(session, engine, campaign, entries);
        for (const [index, each] of shown.entries())
          if (each.status === "waiting")
            each.place = await placeOf(session, campaign, entries[index] as EntryHead);
        return toShortPage(shown, query);
      });
    },
  });

  app.delete(`${path}/:entryId`, {
    schema: {
      ...shared,
      operationId: "withdrawEntry",
      summary: "Leave the ballot or the waiting list",
      description: "An offer that has not been paid for is given up.",
      params: Type.Object({ id: Type.String(), entryId: Type.String() }),
      response: { 200: EntryOut },
    },
    async handler({ id: requestId, params, shopper: { userId } }) {
      const campaign = await listedCampaign(services, params.id);
      const id = found(isRecordId(params.entryId) ? params.entryId : undefined, "entry");
      const { withdrawEntry } = sellingCommands;
      const outcome = await engine.settle(
        campaign.id,
        withdrawEntry,
        { id, userId },
        { requestId },
      );
      return showEntry(services, campaign, resultOf(outcome));
    },
  });
}

export function ballotRoutes(app: App, services: Services): void {
  const { store, clock } = services.engine;

  app.get("/v1/campaigns/:id/ballot", {
    schema: {
      ...shared,
      operationId: "getBallot",
      summary: "How far a ballot has come, and all that is needed to check its ranks",
      description: "Needs no token.",
      response: { 200: BallotOut },
    },
    handler: async ({ params }) =>
      found(presentBallot(await listedCampaign(services, params.id), clock.now()), "ballot"),
  });

  app.get("/v1/campaigns/:id/ballot/entries", {
    schema: {
      ...shared,
      operationId: "listSealedEntries",
      summary: "The entries that a ballot's digest covers, in its order",
      description: "Needs no token, and names nobody. A page may be short and still have a next.",
      querystring: fields(pageQuery(isPosition)),
      response: { 200: PageOf(SealedEntryOut) },
    },
    async handler({ params, query: { cursor = "0", limit = defaultPageSize } }) {
      const campaign = await listedCampaign(services, params.id);
      const terms = found(campaign.ballot ?? undefined, "ballot");
      if (!presentBallot(campaign, clock.now())?.digest)
        throw new Refused(refuse("wrong_state", "The entries have not been sealed yet."));
      const query = { after: Number(cursor), limit: limit + 1 };
      const rows = await store.sideRead((session) => pageEntries(session, campaign.id, query));
      const page = toPage(
        rows,
        limit,
        ({ position }) => position,
        (entry) => entry,
      );
      const data = page.data
        .filter((entry) => isInDraw(terms, entry))
        .map((entry) => ({
          ...presentEntry(campaign, entry),
          status: entry.status,
          allowSplit: entry.shape % 2 === 1,
        }));
      return { ...page, data };
    },
  });
}
