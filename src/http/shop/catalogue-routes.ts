import Type from "typebox";
import { CampaignOut, CampaignParams, CampaignSummaryOut } from "../../schemas/campaign.ts";
import { InstantOut, iso } from "../../schemas/fields.ts";
import { foreignFields, requireNone } from "../../schemas/foreign-fields.ts";
import { ItemOut, ItemParams } from "../../schemas/item.ts";
import { kindFields } from "../../schemas/kind-slots.ts";
import {
  defaultPageSize,
  isPosition,
  PageOf,
  pageQuery,
  toPage,
  toPosition,
} from "../../schemas/paging.ts";
import { found } from "../answer.ts";
import type { App } from "../create-app.ts";
import type { Services } from "../services.ts";
import { listFor } from "./campaign-list.ts";
import { PublicAnswers, renderPublic, sendPublic } from "./public-answers.ts";
import { keepPrivate, viewerOf } from "./require-viewer.ts";

const tags = ["Shop"];
const description =
  "Needs no token and can be cached, except that a board with `eligibility` is only for eligible tokens. Counts may lag by a second.";

export function catalogueRoutes(app: App, { engine, kinds, present, readToken }: Services): void {
  const { catalogue, clock, ids } = engine;
  const answers = new PublicAnswers();

  app.get("/v1/time", {
    schema: {
      operationId: "getTime",
      tags,
      summary: "The clock that opens sales and ends holds",
      response: { 200: Type.Object({ now: InstantOut }) },
    },
    handler(_request, reply) {
      reply.header("cache-control", "no-store").send({ now: iso(clock.now()) });
    },
  });

  app.get("/v1/campaigns", {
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
    async handler(request, reply) {
      const { cursor, limit = defaultPageSize } = request.query;
      const viewer = viewerOf(request, readToken);
      const { shown, hidden, isPersonal } = await listFor(engine, viewer, cursor, limit);
      if (isPersonal)
        reply.header("vary", [reply.getHeader("vary"), "authorization"].filter(Boolean).join(", "));
      if (isPersonal && viewer) keepPrivate(reply);
      const needsToken = (isPersonal && !viewer) || undefined;
      const variant = `${cursor} ${isPersonal} ${needsToken} ${hidden}`;
      const rendered = await catalogue.page({ limit, variant }, async () => {
        const page = toPage(
          shown,
          limit,
          ({ campaign }) => campaign.id,
          (listed) => present.summary(listed),
        );
        return renderPublic(reply, { ...page, needsToken });
      });
      sendPublic(request, reply, rendered);
      return reply;
    },
  });

  app.get("/v1/campaigns/:id", {
    schema: {
      operationId: "getCampaign",
      tags,
      summary: "A campaign with its items",
      description,
      params: CampaignParams,
      response: { 200: CampaignOut },
    },
    async handler(request, reply) {
      const campaign = found(await catalogue.campaign(request.params.id), "campaign");
      const items = await catalogue.items(campaign);
      answers.send(request, reply, { variant: campaign.id, sources: [campaign, items] }, () =>
        present.campaign(campaign, items),
      );
      return reply;
    },
  });

  app.get("/v1/campaigns/:id/items", {
    schema: {
      operationId: "listItems",
      tags,
      summary: "A campaign's items, or a board's open tasks, newest first",
      description,
      params: CampaignParams,
      querystring: Type.Object({ ...pageQuery(isPosition), ...kindFields("itemFilters") }),
      response: { 200: PageOf(ItemOut) },
    },
    async handler(request, reply) {
      const { cursor, limit = defaultPageSize, ...filters } = request.query;
      const campaign = found(await catalogue.campaign(request.params.id), "campaign");
      const kind = kinds.of(campaign);
      requireNone(foreignFields(kinds, kind, "itemFilters", filters));
      const name = { campaignId: campaign.id, limit, variant: JSON.stringify([cursor, filters]) };
      const rendered = await catalogue.page(name, async () => {
        const query = { filters, cursor: toPosition(cursor), limit: limit + 1 };
        const page = toPage(
          await catalogue.readItems(campaign, query),
          limit,
          ({ position }) => position,
          (item) => item,
        );
        const listed = page.data.filter(
          (item) => !item.hidden && (kind.itemIndex?.isListed(campaign, item, clock.now()) ?? true),
        );
        return renderPublic(reply, {
          ...page,
          data: listed.map((item) => present.item(campaign, item)),
        });
      });
      sendPublic(request, reply, rendered);
      return reply;
    },
  });

  app.get("/v1/campaigns/:id/items/:key", {
    schema: {
      operationId: "getItem",
      tags,
      summary: "One item, or a task that has appeared",
      description,
      params: ItemParams,
      response: { 200: ItemOut },
    },
    async handler({ params }, reply) {
      const campaign = found(await catalogue.campaign(params.id), "campaign");
      const item = await catalogue.item(campaign, params.key);
      const isHidden = item && kinds.of(campaign).itemIndex?.isPublic(item, clock.now()) === false;
      const shown = found(isHidden || item?.hidden ? undefined : item, "item");
      return reply.header("cache-control", "public, max-age=1").send(present.item(campaign, shown));
    },
  });
}
