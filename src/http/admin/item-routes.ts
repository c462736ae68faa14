import Type from "typebox";
import type { Services } from "../../services.ts";
import { resultOf } from "../answer.ts";
import type { App } from "../create-app.ts";
import { AdminCampaignOut, CampaignParams, NewItemsIn } from "../schemas/campaign.ts";
import { fields } from "../schemas/fields.ts";
import { ItemEditIn, ItemKey, ItemOut, presentItem, toNewItem } from "../schemas/item.ts";
import { requireFieldsOf } from "../schemas/kind-fields.ts";
import { itemsBodyLimit, stageSeatsOf } from "./new-items.ts";
import { readCampaign, showCampaign } from "./read-campaign.ts";
import { deedOf } from "./require-operator.ts";
import { requirePictures } from "./require-pictures.ts";

const tags = ["Campaigns"];
const config = { needs: "campaigns:write" } as const;
const ItemParams = Type.Object({ ...CampaignParams.properties, key: ItemKey });

export function itemRoutes(app: App, { engine, pictures, seating }: Services): void {
  app.post(
    "/v1/admin/campaigns/:id/items",
    {
      bodyLimit: itemsBodyLimit,
      config,
      schema: {
        operationId: "addItems",
        tags,
        summary: "Add items, all or none",
        params: CampaignParams,
        body: fields({ items: NewItemsIn }),
        response: { 201: AdminCampaignOut },
      },
    },
    async (request, reply) => {
      const { params, body } = request;
      requirePictures(pictures, body);
      const deed = deedOf(request, params.id, { keys: body.items.map(({ key }) => key) });
      const campaign = await readCampaign(engine, params.id);
      requireFieldsOf(campaign.kind, body);
      const items = body.items.map(toNewItem);
      const layout = await stageSeatsOf(seating, await seating.layoutOf(campaign), body.items);
      resultOf(
        await (layout
          ? engine.manage(params.id, "addSeatedItems", { items, layout }, deed)
          : engine.manage(params.id, "addItems", { items }, deed)),
      );
      return reply.code(201).send(await showCampaign(engine, params.id));
    },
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
      requirePictures(pictures, request.body);
      const edit = { key, ...request.body };
      return presentItem(
        resultOf(await engine.manage(id, "editItem", edit, deedOf(request, id, edit))),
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
