import Type from "typebox";
import { prepare } from "../../core/command.ts";
import { sharedCommands } from "../../core/rules/shared-commands.ts";
import {
  AdminCampaignOut,
  CampaignParams,
  itemsBodyLimit,
  NewItemsIn,
} from "../../schemas/campaign.ts";
import { fields } from "../../schemas/fields.ts";
import {
  foreignFields,
  requireFieldsOf,
  requireItemFieldsOf,
  requireNone,
} from "../../schemas/foreign-fields.ts";
import { ItemEditIn, ItemOut, ItemParams, toItemEdit, toNewItem } from "../../schemas/item.ts";
import { kindFields } from "../../schemas/kind-slots.ts";
import {
  defaultPageSize,
  isPosition,
  PageOf,
  pageQuery,
  toPage,
  toPosition,
} from "../../schemas/paging.ts";
import { pageItemsBackwards } from "../../store/items.ts";
import { resultOf } from "../answer.ts";
import type { App } from "../create-app.ts";
import type { Services } from "../services.ts";
import { readCampaign, readItem, showCampaign } from "./read-campaign.ts";
import { operatorActionOf } from "./require-operator.ts";
import { requirePictures } from "./require-pictures.ts";

const tags = ["Campaigns"];
const config = { needs: "campaigns:write" } as const;

export function itemRoutes(app: App, services: Services): void {
  const { engine, kinds, pictures, present } = services;

  app.post("/v1/admin/campaigns/:id/items", {
    bodyLimit: itemsBodyLimit,
    config,
    schema: {
      operationId: "addItems",
      tags,
      summary: "Add items or post tasks, all or none",
      description:
        "On a board, a key that is already there adds nothing, and the answer has just these tasks.",
      params: CampaignParams,
      body: fields({ items: NewItemsIn }),
      response: {
        201: Type.Object({
          ...AdminCampaignOut.properties,
          alreadyPosted: Type.Optional(
            Type.Array(Type.String(), {
              description: "On a board: the keys that were there before, and so added nothing.",
            }),
          ),
        }),
      },
    },
    async handler(request, reply) {
      const { params, body } = request;
      await requirePictures(pictures, body);
      const keys = body.items.map(({ key }) => key);
      const operatorAction = operatorActionOf(request, params.id, { keys });
      const campaign = await readCampaign(engine, params.id);
      const kind = kinds.of(campaign);
      requireFieldsOf(kinds, kind, body);
      const items = body.items.map((item) => toNewItem(kind, item));
      const { rule, input } =
        (await kind.prepareItems?.(services, campaign, body.items, items)) ??
        prepare(sharedCommands.addItems, { items });
      const result = resultOf(await engine.manage(params.id, rule, input, operatorAction));
      const answer = kind.presentAdded?.(services, { campaignId: params.id, keys, result });
      return reply.code(201).send(await (answer ?? showCampaign(services, params.id)));
    },
  });

  app.get("/v1/admin/campaigns/:id/items", {
    config: { needs: "campaigns:read" },
    schema: {
      operationId: "listItemsInFull",
      tags,
      summary: "Items with exact counts, newest first",
      params: CampaignParams,
      querystring: fields({
        ...pageQuery(isPosition),
        ...kindFields("adminItemFilters"),
      }),
      response: { 200: PageOf(ItemOut) },
    },
    async handler({ params, query: { cursor, limit = defaultPageSize, ...filters } }) {
      const campaign = await readCampaign(engine, params.id);
      const kind = kinds.of(campaign);
      requireNone(foreignFields(kinds, kind, "adminItemFilters", filters));
      const page = { cursor: toPosition(cursor), limit: limit + 1 };
      const items = await engine.store.read((session) =>
        kind.itemIndex && Object.keys(filters).length > 0
          ? kind.itemIndex.list(session, campaign.id, { ...page, filters })
          : pageItemsBackwards(session, campaign.id, {
              ...page,
              before: page.cursor ?? Number.MAX_SAFE_INTEGER,
            }),
      );
      return toPage(
        items,
        limit,
        ({ position }) => position,
        (item) => present.item(campaign, item, true),
      );
    },
  });

  app.get("/v1/admin/campaigns/:id/items/:key", {
    config: { needs: "campaigns:read" },
    schema: {
      operationId: "getItemInFull",
      tags,
      summary: "One item with exact counts",
      params: ItemParams,
      response: { 200: ItemOut },
    },
    handler: async ({ params }) => present.item(...(await readItem(engine, params)), true),
  });

  app.patch("/v1/admin/campaigns/:id/items/:key", {
    config,
    schema: {
      operationId: "editItem",
      tags,
      summary: "Change an item or its stock, also while on sale",
      params: ItemParams,
      body: ItemEditIn,
      response: { 200: ItemOut },
    },
    async handler(request) {
      const { id, key } = request.params;
      await requirePictures(pictures, request.body);
      const campaign = await readCampaign(engine, id);
      const kind = kinds.of(campaign);
      requireItemFieldsOf(kinds, kind, request.body);
      // Restricted fields are masked, because more people can read the log than may see them.
      const logged = Object.entries(request.body).map(([name, value]) => [
        name,
        kind.unloggedOfItem?.includes(name) ? value && "…" : value,
      ]);
      const operatorAction = operatorActionOf(request, id, { key, ...Object.fromEntries(logged) });
      return present.item(
        campaign,
        resultOf(
          await engine.manage(
            id,
            sharedCommands.editItem,
            toItemEdit(kind, key, request.body),
            operatorAction,
          ),
        ),
        true,
      );
    },
  });

  app.delete("/v1/admin/campaigns/:id/items/:key", {
    config,
    schema: {
      operationId: "removeItem",
      tags,
      summary: "Remove an item from a draft",
      params: ItemParams,
      response: { 200: AdminCampaignOut },
    },
    async handler(request) {
      const { id, key } = request.params;
      resultOf(
        await engine.manage(
          id,
          sharedCommands.removeItem,
          { key },
          operatorActionOf(request, id, { key }),
        ),
      );
      return showCampaign(services, id);
    },
  });
}
