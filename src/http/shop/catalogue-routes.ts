import Type, { type Static } from "typebox";
import { hasManyItems } from "../../core/kinds.ts";
import { Tag } from "../../kinds/tasks/schemas.ts";
import {
  CampaignOut,
  CampaignParams,
  CampaignSummaryOut,
  presentCampaign,
  presentSummary,
} from "../../schemas/campaign.ts";
import { InstantOut, iso } from "../../schemas/fields.ts";
import { ItemOut, ItemParams, presentItem, publicPrice } from "../../schemas/item.ts";
import { requireBoardFor } from "../../schemas/kind-fields.ts";
import { defaultPageSize, isPosition, PageOf, pageQuery, toPage } from "../../schemas/paging.ts";
import type { Listed } from "../../store/campaigns.ts";
import { found } from "../answer.ts";
import type { App } from "../create-app.ts";
import type { Services } from "../services.ts";
import { listFor } from "./campaign-list.ts";
import { PublicAnswers, renderPublic, sendPublic } from "./public-answers.ts";
import { keepPrivate, viewerOf } from "./require-viewer.ts";

const tags = ["Shop"];
const description =
  "Needs no token and can be cached, except that a board with `eligibility` is only for eligible tokens. Counts may lag by a second.";

function presentPublicSummary(listed: Listed): Static<typeof CampaignSummaryOut> {
  const summary = presentSummary(listed);
  return { ...summary, priceFrom: publicPrice(listed.campaign, summary.priceFrom) };
}

export function catalogueRoutes(app: App, { engine, readToken }: Services): void {
  const { catalogue, clock, ids } = engine;
  const answers = new PublicAnswers();

  app.get(
    "/v1/time",
    {
      schema: {
        operationId: "getTime",
        tags,
        summary: "The clock that opens sales and ends holds",
        response: { 200: Type.Object({ now: InstantOut }) },
      },
    },
    (_request, reply) => {
      reply.header("cache-control", "no-store").send({ now: iso(clock.now()) });
    },
  );

  app.get(
    "/v1/campaigns",
    {
      schema: {
        operationId: "listCampaigns",
        tags,
        summary: "Published and paused campaigns, newest first",
        description,
        querystring: Type.Object(pageQuery((id) => ids.isOurs(id))),
        response: {
          200: Type.Object({
            ...PageOf(CampaignSummaryOut).properties,
            needsToken: Type.Optional(
              Type.Boolean({ description: "True if a valid token might be shown more." }),
            ),
          }),
        },
      },
    },
    async (request, reply) => {
      const { cursor, limit = defaultPageSize } = request.query;
      const viewer = viewerOf(request, readToken);
      const { shown, hidden, isPersonal } = await listFor(engine, viewer, cursor, limit);
      if (isPersonal)
        reply.header("vary", [reply.getHeader("vary"), "authorization"].filter(Boolean).join(", "));
      if (isPersonal && viewer) keepPrivate(reply);
      const needsToken = (isPersonal && !viewer) || undefined;
      const variant = `${cursor} ${isPersonal} ${needsToken} ${hidden}`;
      const rendered = await catalogue.page({ limit, variant }, async () => {
        const page = toPage(shown, limit, ({ campaign }) => campaign.id, presentPublicSummary);
        return renderPublic(reply, { ...page, needsToken });
      });
      sendPublic(request, reply, rendered);
      return reply;
    },
  );

  app.get(
    "/v1/campaigns/:id",
    {
      schema: {
        operationId: "getCampaign",
        tags,
        summary: "A campaign with its items",
        description,
        params: CampaignParams,
        response: { 200: CampaignOut },
      },
    },
    async (request, reply) => {
      const campaign = found(await catalogue.campaign(request.params.id), "campaign");
      const items = await catalogue.items(campaign);
      answers.send(request, reply, { variant: campaign.id, sources: [campaign, items] }, () =>
        presentCampaign(campaign, items),
      );
      return reply;
    },
  );

  app.get(
    "/v1/campaigns/:id/items",
    {
      schema: {
        operationId: "listItems",
        tags,
        summary: "A campaign's items, or a board's open tasks, newest first",
        description,
        params: CampaignParams,
        querystring: Type.Object({ ...pageQuery(isPosition), tag: Type.Optional(Tag) }),
        response: { 200: PageOf(ItemOut) },
      },
    },
    async (request, reply) => {
      const { cursor, tag = "", limit = defaultPageSize } = request.query;
      const campaign = found(await catalogue.campaign(request.params.id), "campaign");
      requireBoardFor(campaign, { tag: request.query.tag });
      const isBoard = hasManyItems(campaign);
      const before = Number(cursor ?? Number.MAX_SAFE_INTEGER);
      const name = { campaignId: campaign.id, limit, variant: `${cursor} ${tag}` };
      const rendered = await catalogue.page(name, async () => {
        const rest = await (isBoard
          ? catalogue.hall(campaign, { tag, before, limit: limit + 1 })
          : catalogue.itemsAfter(campaign, Number(cursor ?? 0), limit + 1));
        const page = toPage(
          rest,
          limit,
          ({ position }) => position,
          (item) => presentItem(campaign, item),
        );
        // A change to the board can end a task before its timer is due.
        const now = iso(clock.now());
        return renderPublic(reply, {
          ...page,
          data: page.data.filter(({ task }) => !task?.endsAt || task.endsAt > now),
        });
      });
      sendPublic(request, reply, rendered);
      return reply;
    },
  );

  app.get(
    "/v1/campaigns/:id/items/:key",
    {
      schema: {
        operationId: "getItem",
        tags,
        summary: "One item, or a task that has appeared",
        description,
        params: ItemParams,
        response: { 200: ItemOut },
      },
    },
    async ({ params }, reply) => {
      const campaign = found(await catalogue.campaign(params.id), "campaign");
      const item = await catalogue.item(campaign, params.key);
      const shown = found(Number(item?.details.appearsAt) > clock.now() ? undefined : item, "item");
      return reply.header("cache-control", "public, max-age=1").send(presentItem(campaign, shown));
    },
  );
}
