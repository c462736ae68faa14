import Type, { type Static } from "typebox";
import { campaignStatuses, defaultTerms } from "../../domain/campaign.ts";
import { withEdit } from "../../domain/rules/campaign-rules.ts";
import type { Engine } from "../../engine/engine.ts";
import { listCampaigns } from "../../store/campaigns.ts";
import { resultOf } from "../answer.ts";
import type { App } from "../create-app.ts";
import {
  AdminCampaignOut,
  CampaignEditIn,
  CampaignParams,
  CampaignSummaryOut,
  NewCampaignIn,
  NewItemsIn,
  presentCampaign,
  presentSummary,
  toEdit,
} from "../schemas/campaign.ts";
import { choice, fields, NoFields } from "../schemas/fields.ts";
import { ItemEditIn, ItemKey, ItemOut, presentItem, toNewItem } from "../schemas/item.ts";
import { defaultPageSize, PageOf, pageQuery, toPage } from "../schemas/paging.ts";
import { readCampaignWithItems } from "./read-campaign.ts";

const tags = ["Campaigns"];
const params = CampaignParams;
const ItemParams = Type.Object({ ...CampaignParams.properties, key: ItemKey });
const bodyLimit = 1024 * 1024;

const statusActions = [
  ["publish", "published", "Put a draft on sale, or resume a paused campaign"],
  ["pause", "paused", "Stop new orders for now"],
  ["close", "closed", "Stop new orders for good"],
] as const;

export function campaignRoutes(app: App, engine: Engine): void {
  async function show(id: string): Promise<Static<typeof AdminCampaignOut>> {
    const [campaign, items] = await readCampaignWithItems(engine, id);
    return { ...presentCampaign(campaign, items), rateLimits: campaign.rateLimits };
  }

  app.post(
    "/v1/admin/campaigns",
    {
      bodyLimit,
      schema: {
        operationId: "createCampaign",
        tags,
        summary: "Create a campaign, as a draft",
        body: NewCampaignIn,
        response: { 201: AdminCampaignOut },
      },
    },
    async ({ body: { kind, title, currency, timeZone, items, ...rest } }, reply) => {
      const terms = withEdit({ ...defaultTerms, kind, title, currency, timeZone }, toEdit(rest));
      const id = resultOf(await engine.createCampaign(terms, items.map(toNewItem)));
      return reply.code(201).send(await show(id));
    },
  );

  app.get(
    "/v1/admin/campaigns",
    {
      schema: {
        operationId: "listAllCampaigns",
        tags,
        summary: "All campaigns, newest first",
        querystring: Type.Object({
          ...pageQuery((id) => engine.ids.isOurs(id)),
          status: Type.Optional(choice(campaignStatuses)),
        }),
        response: { 200: PageOf(CampaignSummaryOut) },
      },
    },
    async ({ query: { cursor, status, limit = defaultPageSize } }) => {
      const campaigns = await engine.store.read((session) =>
        listCampaigns(session, { statuses: status && [status], after: cursor, limit: limit + 1 }),
      );
      return toPage(campaigns, limit, ({ id }) => id, presentSummary);
    },
  );

  app.get(
    "/v1/admin/campaigns/:id",
    {
      schema: {
        operationId: "getCampaignInFull",
        tags,
        summary: "A campaign with exact stock counts",
        params,
        response: { 200: AdminCampaignOut },
      },
    },
    ({ params }) => show(params.id),
  );

  app.patch(
    "/v1/admin/campaigns/:id",
    {
      bodyLimit,
      schema: {
        operationId: "editCampaign",
        tags,
        summary: "Change a campaign",
        description: "Fields that are left out stay as they are. So do existing orders.",
        params,
        body: CampaignEditIn,
        response: { 200: AdminCampaignOut },
      },
    },
    async ({ params, body }) => {
      resultOf(await engine.manage(params.id, "editCampaign", toEdit(body)));
      return show(params.id);
    },
  );

  app.post(
    "/v1/admin/campaigns/:id/copy",
    {
      bodyLimit,
      schema: {
        operationId: "copyCampaign",
        tags,
        summary: "Make a draft with the same terms and items",
        description: "Each item starts with its whole stock. The body changes fields of the copy.",
        params,
        body: CampaignEditIn,
        response: { 201: AdminCampaignOut },
      },
    },
    async ({ params, body }, reply) => {
      const [original, items] = await readCampaignWithItems(engine, params.id);
      const copies = items.map(
        ({ key, name, description, price, listPrice, perUserLimit, total }) => ({
          key,
          name,
          description,
          price,
          listPrice,
          perUserLimit,
          stock: total,
        }),
      );
      const id = resultOf(await engine.createCampaign(withEdit(original, toEdit(body)), copies));
      return reply.code(201).send(await show(id));
    },
  );

  for (const [action, status, summary] of statusActions) {
    app.post(
      `/v1/admin/campaigns/:id/${action}`,
      {
        schema: {
          operationId: `${action}Campaign`,
          tags,
          summary,
          params,
          body: NoFields,
          response: { 200: AdminCampaignOut },
        },
      },
      async ({ params }) => {
        resultOf(await engine.manage(params.id, "setStatus", { status }));
        return show(params.id);
      },
    );
  }

  app.post(
    "/v1/admin/campaigns/:id/items",
    {
      bodyLimit,
      schema: {
        operationId: "addItems",
        tags,
        summary: "Add items, all or none",
        params,
        body: fields({ items: NewItemsIn }),
        response: { 201: AdminCampaignOut },
      },
    },
    async ({ params, body }, reply) => {
      resultOf(await engine.manage(params.id, "addItems", { items: body.items.map(toNewItem) }));
      return reply.code(201).send(await show(params.id));
    },
  );

  app.patch(
    "/v1/admin/campaigns/:id/items/:key",
    {
      schema: {
        operationId: "editItem",
        tags,
        summary: "Change an item or its stock, also while on sale",
        params: ItemParams,
        body: ItemEditIn,
        response: { 200: ItemOut },
      },
    },
    async ({ params: { id, key }, body }) =>
      presentItem(resultOf(await engine.manage(id, "editItem", { ...body, key }))),
  );

  app.delete(
    "/v1/admin/campaigns/:id/items/:key",
    {
      schema: {
        operationId: "removeItem",
        tags,
        summary: "Remove an item from a draft",
        params: ItemParams,
        response: { 200: AdminCampaignOut },
      },
    },
    async ({ params: { id, key } }) => {
      resultOf(await engine.manage(id, "removeItem", { key }));
      return show(id);
    },
  );
}
