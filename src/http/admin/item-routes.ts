import Type from "typebox";
import { hasManyItems } from "../../core/kinds.ts";
import { leftOverTag } from "../../kinds/tasks/rules/task.ts";
import { listHall } from "../../kinds/tasks/tables/hall.ts";
import { itemsBodyLimit, stageSeatsOf } from "../../kinds/ticketing/new-items.ts";
import { AdminCampaignOut, CampaignParams, NewItemsIn } from "../../schemas/campaign.ts";
import { choice, fields } from "../../schemas/fields.ts";
import {
  ItemEditIn,
  ItemOut,
  ItemParams,
  presentItem,
  toItemEdit,
  toNewItem,
} from "../../schemas/item.ts";
import {
  requireBoardFor,
  requireFieldsOf,
  requireItemFieldsOf,
} from "../../schemas/kind-fields.ts";
import { defaultPageSize, isPosition, PageOf, pageQuery, toPage } from "../../schemas/paging.ts";
import { findItems, pageItemsBackwards } from "../../store/items.ts";
import { resultOf } from "../answer.ts";
import type { App } from "../create-app.ts";
import type { Services } from "../services.ts";
import { presentInFull, readCampaign, readItem, showCampaign } from "./read-campaign.ts";
import { deedOf } from "./require-operator.ts";
import { requirePictures } from "./require-pictures.ts";

const tags = ["Campaigns"];
const config = { needs: "campaigns:write" } as const;

export function itemRoutes(app: App, { engine, pictures, seating }: Services): void {
  app.post(
    "/v1/admin/campaigns/:id/items",
    {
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
    },
    async (request, reply) => {
      const { params, body } = request;
      await requirePictures(pictures, body);
      const keys = body.items.map(({ key }) => key);
      const deed = deedOf(request, params.id, { keys });
      const campaign = await readCampaign(engine, params.id);
      requireFieldsOf(campaign.kind, body);
      const items = body.items.map((item) => toNewItem(campaign.kind, item));
      const layout = await stageSeatsOf(seating, await seating.layoutOf(campaign), body.items);
      const alreadyPosted = resultOf(
        await (layout
          ? engine.manage(params.id, "addSeatedItems", { items, layout }, deed)
          : engine.manage(params.id, "addItems", { items }, deed)),
      );
      if (!hasManyItems(campaign))
        return reply.code(201).send(await showCampaign(engine, params.id));
      const posted = await engine.store.read((session) => findItems(session, params.id, keys));
      posted.sort((first, second) => first.position - second.position);
      const board = await presentInFull(engine, await readCampaign(engine, params.id), posted);
      return reply.code(201).send({ ...board, alreadyPosted: alreadyPosted ?? [] });
    },
  );

  app.get(
    "/v1/admin/campaigns/:id/items",
    {
      config: { needs: "campaigns:read" },
      schema: {
        operationId: "listItemsInFull",
        tags,
        summary: "Items with exact counts, newest first",
        params: CampaignParams,
        querystring: fields({
          ...pageQuery(isPosition),
          only: Type.Optional(choice(["open", "left_over"])),
        }),
        response: { 200: PageOf(ItemOut) },
      },
    },
    async ({ params, query: { cursor, only, limit = defaultPageSize } }) => {
      const campaign = await readCampaign(engine, params.id);
      requireBoardFor(campaign, { only });
      const query = {
        tag: only === "left_over" ? leftOverTag : "",
        before: Number(cursor ?? Number.MAX_SAFE_INTEGER),
        limit: limit + 1,
      };
      const items = await engine.store.read((session) =>
        (only ? listHall : pageItemsBackwards)(session, campaign.id, query),
      );
      return toPage(
        items,
        limit,
        ({ position }) => position,
        (item) => presentItem(campaign, item, true),
      );
    },
  );

  app.get(
    "/v1/admin/campaigns/:id/items/:key",
    {
      config: { needs: "campaigns:read" },
      schema: {
        operationId: "getItemInFull",
        tags,
        summary: "One item with exact counts",
        params: ItemParams,
        response: { 200: ItemOut },
      },
    },
    async ({ params }) => presentItem(...(await readItem(engine, params)), true),
  );

  app.patch(
    "/v1/admin/campaigns/:id/items/:key",
    {
      config,
      schema: {
        operationId: "editItem",
        tags,
        summary: "Change an item or its stock, also while on sale",
        params: ItemParams,
        body: ItemEditIn,
        response: { 200: ItemOut },
      },
    },
    async (request) => {
      const { id, key } = request.params;
      await requirePictures(pictures, request.body);
      const campaign = await readCampaign(engine, id);
      requireItemFieldsOf(campaign.kind, request.body);
      // Private details stay out of the log, which more people can read.
      const deed = deedOf(request, id, {
        key,
        ...request.body,
        privateDetails: request.body.privateDetails && "…",
      });
      return presentItem(
        campaign,
        resultOf(await engine.manage(id, "editItem", toItemEdit(key, request.body), deed)),
        true,
      );
    },
  );

  app.delete(
    "/v1/admin/campaigns/:id/items/:key",
    {
      config,
      schema: {
        operationId: "removeItem",
        tags,
        summary: "Remove an item from a draft",
        params: ItemParams,
        response: { 200: AdminCampaignOut },
      },
    },
    async (request) => {
      const { id, key } = request.params;
      resultOf(await engine.manage(id, "removeItem", { key }, deedOf(request, id, { key })));
      return showCampaign(engine, id);
    },
  );
}
