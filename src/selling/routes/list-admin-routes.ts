import Type from "typebox";
import type { Campaign } from "../../core/campaign.ts";
import { sum } from "../../core/pricing/arithmetic.ts";
import { exportRoute } from "../../http/admin/export-routes.ts";
import { userIdToFind } from "../../http/admin/named-people.ts";
import { readCampaign, readCampaignWithItems } from "../../http/admin/read-campaign.ts";
import { operatorActionOf } from "../../http/admin/require-operator.ts";
import { resultOf } from "../../http/answer.ts";
import type { App } from "../../http/create-app.ts";
import type { Services } from "../../http/services.ts";
import { CampaignParams } from "../../schemas/campaign.ts";
import { checked, choice, fields, Money, named, Person } from "../../schemas/fields.ts";
import { filledText } from "../../schemas/filled-text.ts";
import { isPosition, PageOf, pageQuery, toRecordPage } from "../../schemas/paging.ts";
import { isRecordId } from "../../store/record-id.ts";
import { findEntryGroups, maxGroups, maxIdsInGroup, maxPeopleNamed } from "../entry-groups.ts";
import { entriesExport } from "../export-entries.ts";
import { showEntries } from "../read-entries.ts";
import { sellingCommands } from "../rules/commands.ts";
import { isListOver, markTypes, quantityOf } from "../rules/lists/entry.ts";
import { noReminders, openingsOf } from "../rules/reminders.ts";
import type { SellingTypes } from "../rules/types.ts";
import { EntryOut } from "../schemas/entries.ts";
import { entryTable } from "../tables/entries.ts";
import { requireFeature } from "./require-feature.ts";

const shared = { tags: ["Lists"], params: CampaignParams };
const path = "/v1/admin/campaigns/:id/entries";

const DemandOut = named("Demand", {
  items: Type.Array(
    Type.Object({
      item: Type.String(),
      entries: Type.Integer({ description: "Those that wait." }),
      units: Type.Integer(),
      short: Type.Integer({ description: "The stock to add, to serve them all." }),
      worth: { ...Money, description: "What that stock would earn at the item's price." },
    }),
  ),
  reminders: Type.Object({
    people: Type.Integer(),
    byRound: Type.Array(Type.Integer(), { description: "One for each opening." }),
  }),
});

const EntryGroupOut = named("EntryGroup", {
  type: choice(markTypes),
  value: Type.String(),
  people: Type.Integer(),
  userIds: Type.Array(Type.String(), { description: `The first ${maxPeopleNamed} of its people.` }),
  ids: Type.Array(Type.String(), { description: `The first ${maxIdsInGroup} of its entries.` }),
});

export function listAdminRoutes(app: App, services: Services): void {
  const { engine, kinds } = services;
  const read = async (id: string): Promise<Campaign<SellingTypes>> =>
    requireFeature(kinds, await readCampaign(engine, id), "lists");
  /** Then nobody waits, though the entries stay stored as waiting in case the list comes back. */
  const isOver = (campaign: Campaign): boolean =>
    isListOver(campaign, kinds.of(campaign).goods, engine.clock.now());

  app.get("/v1/admin/campaigns/:id/demand", {
    config: { needs: "campaigns:read" },
    schema: {
      ...shared,
      operationId: "getDemand",
      summary: "Who waits for each item, and how many have set a reminder",
      response: { 200: DemandOut },
    },
    async handler({ params }) {
      const [found, items] = await readCampaignWithItems(engine, params.id);
      const campaign = requireFeature(kinds, found, "lists");
      const { people, byRound } = campaign.details.reminders ?? noReminders;
      const hasEnded = isOver(campaign);
      return {
        items: items.map(({ key, waiting = {}, available, price }) => {
          const counts = hasEnded ? [] : Object.entries(waiting);
          const units = sum(counts.map(([shape, count]) => quantityOf(Number(shape)) * count));
          const short = Math.max(units - available, 0);
          return {
            item: key,
            entries: sum(counts.map(([, count]) => count)),
            units,
            short,
            worth: short * price,
          };
        }),
        reminders: { people, byRound: openingsOf(campaign).map((_, round) => byRound[round] ?? 0) },
      };
    },
  });

  app.get(path, {
    config: { needs: "orders:read" },
    schema: {
      ...shared,
      operationId: "listEntries",
      summary: "A campaign's entries, newest first",
      querystring: fields({ ...pageQuery(isPosition), userId: Type.Optional(Person) }),
      response: { 200: PageOf(EntryOut) },
    },
    async handler({ params, query }) {
      const campaign = await read(params.id);
      const userId = await userIdToFind(services, query.userId);
      return engine.store.read(async (session) => {
        const page = await toRecordPage(
          query,
          (paging) => entryTable.list(session, campaign.id, { ...paging, userId }),
          (entry) => entry,
        );
        return { ...page, data: await showEntries(session, engine, campaign, page.data) };
      });
    },
  });

  app.get(`${path}/groups`, {
    config: { needs: "orders:read", isLong: true },
    schema: {
      ...shared,
      operationId: "listEntryGroups",
      summary: `The ${maxGroups} largest groups of waiting entries that share a device, address, delivery address or document`,
      response: { 200: Type.Object({ groups: Type.Array(EntryGroupOut) }) },
    },
    async handler({ params }) {
      const campaign = await read(params.id);
      if (isOver(campaign)) return { groups: [] };
      const groups = await engine.store.snapshot((session) =>
        findEntryGroups(session, campaign.id),
      );
      return { groups };
    },
  });

  app.post(`${path}/exclude`, {
    config: { needs: "orders:write" },
    schema: {
      ...shared,
      operationId: "excludeEntries",
      summary: "End waiting entries. Those of a ballot, only before its draw",
      body: fields({
        ids: Type.Array(checked(Type.String(), isRecordId, "must be the id of an entry"), {
          minItems: 1,
          maxItems: maxIdsInGroup,
        }),
        reason: filledText(200, { description: "For the log." }),
      }),
      response: { 200: Type.Object({ excluded: Type.Integer() }) },
    },
    async handler(request) {
      const [{ id }, { ids, reason }] = [await read(request.params.id), request.body];
      const action = operatorActionOf(request, id, { count: ids.length, reason, ids });
      const outcome = await engine.settle(id, sellingCommands.excludeEntries, { ids }, action);
      return { excluded: resultOf(outcome) };
    },
  });
}

export const entriesExportRoute = exportRoute({
  name: "entries",
  operationId: "exportEntries",
  summary: "A campaign's entries",
  make: (campaign, isWanted, { engine, kinds }) =>
    entriesExport(engine, requireFeature(kinds, campaign, "lists"), isWanted),
});
