import Type, { type Static } from "typebox";
import { type Campaign, campaignStatuses, defaultTerms } from "../../core/campaign.ts";
import { Refused, refuseField } from "../../core/refusal.ts";
import { withEdit } from "../../core/rules/campaign-rules.ts";
import { sharedCommands } from "../../core/rules/shared-commands.ts";
import {
  AdminCampaignOut,
  AdminSummaryOut,
  CampaignEditIn,
  CampaignParams,
  itemsBodyLimit,
  NewCampaignIn,
  toEdit,
} from "../../schemas/campaign.ts";
import { choice, fields, isoOrNull, NoFields, text } from "../../schemas/fields.ts";
import { requireFieldsOf } from "../../schemas/foreign-fields.ts";
import { toNewItem } from "../../schemas/item.ts";
import { kindChoice } from "../../schemas/kind-slots.ts";
import { defaultPageSize, PageOf, pageQuery, toPage } from "../../schemas/paging.ts";
import { OptionalKeyHeader } from "../../schemas/place-order.ts";
import { listWithOffers } from "../../store/campaigns.ts";
import { accepted, resultOf } from "../answer.ts";
import type { App } from "../create-app.ts";
import { copyCampaign } from "../publishing/copy-campaign.ts";
import { deleteDraft } from "../publishing/delete-draft.ts";
import type { ServedKind } from "../served-kind.ts";
import type { Services } from "../services.ts";
import { showWithWarnings, WarnedCampaignOut } from "./campaign-warning-routes.ts";
import { keyedActionOf } from "./keyed-action.ts";
import { readCampaign, readCampaignWithItems, showCampaign } from "./read-campaign.ts";
import { readRealCampaign, requireReal } from "./read-real-campaign.ts";
import { operatorActionOf } from "./require-operator.ts";
import { requirePictures } from "./require-pictures.ts";

const tags = ["Campaigns"];
const params = CampaignParams;
const reads = { needs: "campaigns:read" } as const;
const writes = { needs: "campaigns:write" } as const;
const bodyLimit = 1024 * 1024;

const statusActions = [
  ["publish", "published", "Put a draft on sale, or resume a paused campaign"],
  ["pause", "paused", "Stop new orders for now"],
  ["close", "closed", "Stop new orders for good"],
] as const;

const archiveActions = [
  ["archive", true, "Move a draft, or a campaign that has ended, to the archive"],
  ["unarchive", false, "Take a campaign out of the archive"],
] as const;

export function campaignRoutes(app: App, services: Services): void {
  const { engine, kinds, pictures, present } = services;
  const show = (id: string): Promise<Static<typeof AdminCampaignOut>> => showCampaign(services, id);

  async function check(
    kind: ServedKind,
    body: Static<typeof CampaignEditIn>,
    stored?: Campaign,
  ): Promise<void> {
    await requirePictures(pictures, body);
    requireFieldsOf(kinds, kind, body, stored);
    await kind.checkCampaign?.(services, body);
  }

  app.post("/v1/admin/campaigns", {
    bodyLimit: itemsBodyLimit,
    config: writes,
    schema: {
      operationId: "createCampaign",
      tags,
      summary: "Create a campaign, as a draft",
      headers: OptionalKeyHeader,
      body: NewCampaignIn,
      response: { 201: AdminCampaignOut },
    },
    async handler(request, reply) {
      const kind = kinds.of(request.body);
      await check(kind, request.body);
      const { title, currency, timeZone, items: sent, ...rest } = request.body;
      if (sent.length < kind.inventory.fewestItems)
        throw new Refused(refuseField("items", "must not be empty"));
      const terms = withEdit(
        { ...defaultTerms, ...kind.defaults, kind: kind.name, title, currency, timeZone },
        toEdit(rest),
      );
      const items = sent.map((item) => toNewItem(kind, item));
      const adding = await kind.prepareItems?.(services, undefined, sent, items);
      const operatorAction = keyedActionOf(request, "", { title });
      const id = resultOf(
        await engine.createCampaign(terms, adding ? [] : items, operatorAction, adding && [adding]),
      );
      return reply.code(201).send(await show(id));
    },
  });

  app.get("/v1/admin/campaigns", {
    config: reads,
    schema: {
      operationId: "listAllCampaigns",
      tags,
      summary: "All campaigns, newest first",
      querystring: fields({
        ...pageQuery((id) => engine.ids.isOurs(id)),
        status: Type.Optional(choice(campaignStatuses)),
        kind: Type.Optional(kindChoice("kind")),
        search: Type.Optional(
          text(1, 200, { description: "Words of the title, in any order and case, or the id." }),
        ),
        archived: Type.Optional(choice(["true", "false"])),
      }),
      response: { 200: PageOf(AdminSummaryOut) },
    },
    async handler({ query: { cursor, status, kind, search, archived, limit = defaultPageSize } }) {
      const campaigns = await engine.store.read((session) =>
        listWithOffers(session, kinds, {
          statuses: status && [status],
          kind,
          search: search?.trim(),
          isArchived: archived && archived === "true",
          after: cursor,
          limit: limit + 1,
        }),
      );
      return toPage(
        campaigns,
        limit,
        ({ campaign }) => campaign.id,
        (listed) => ({
          ...present.summary(listed, true),
          archivedAt: isoOrNull(listed.campaign.archivedAt),
        }),
      );
    },
  });

  app.get("/v1/admin/campaigns/:id", {
    config: reads,
    schema: {
      operationId: "getCampaignInFull",
      tags,
      summary: "A campaign with exact stock counts",
      params,
      response: { 200: AdminCampaignOut },
    },
    handler: ({ params }) => show(params.id),
  });

  app.patch("/v1/admin/campaigns/:id", {
    bodyLimit,
    config: writes,
    schema: {
      operationId: "editCampaign",
      tags,
      summary: "Change a campaign",
      description: "Fields that are left out stay as they are. So do existing orders.",
      params,
      body: CampaignEditIn,
      response: { 200: AdminCampaignOut },
    },
    async handler(request) {
      const { params, body } = request;
      const stored = await readCampaign(engine, params.id);
      await check(kinds.of(stored), body, stored);
      resultOf(
        await engine.manage(
          params.id,
          sharedCommands.editCampaign,
          toEdit(body),
          operatorActionOf(request, params.id, body),
        ),
      );
      return show(params.id);
    },
  });

  app.post("/v1/admin/campaigns/:id/copy", {
    bodyLimit,
    config: writes,
    schema: {
      operationId: "copyCampaign",
      tags,
      summary: "Make a draft with the same terms and items",
      description:
        "Each item starts with its whole stock, less blocked seats. A board starts empty. The body changes fields of the copy.",
      params,
      headers: OptionalKeyHeader,
      body: CampaignEditIn,
      response: { 201: WarnedCampaignOut },
    },
    async handler(request, reply) {
      const [original, items] = await readCampaignWithItems(engine, request.params.id);
      await check(kinds.of(requireReal(original)), request.body, original);
      const operatorAction = keyedActionOf(request, "", {
        title: request.body.title ?? original.title,
        copyOf: original.id,
      });
      const edit = toEdit(request.body);
      const id = resultOf(await copyCampaign(services, [original, items], edit, operatorAction));
      return reply.code(201).send(await showWithWarnings(services, id));
    },
  });

  app.delete("/v1/admin/campaigns/:id", {
    config: writes,
    schema: {
      operationId: "deleteCampaign",
      tags,
      summary: "Delete a draft, with its items, seats and codes",
      params,
      response: { 200: Type.Object({ id: Type.String(), title: Type.String() }) },
    },
    async handler(request) {
      const { id } = await readRealCampaign(engine, request.params.id);
      const { title } = accepted(await deleteDraft(engine, id, operatorActionOf(request, id)));
      engine.catalogue.drop(id);
      return { id, title };
    },
  });

  for (const [action, isArchived, summary] of archiveActions) {
    app.post(`/v1/admin/campaigns/:id/${action}`, {
      config: writes,
      schema: {
        operationId: `${action}Campaign`,
        tags,
        summary,
        params,
        body: NoFields,
        response: { 200: AdminCampaignOut },
      },
      async handler(request) {
        const { id } = request.params;
        resultOf(
          await engine.manage(
            id,
            sharedCommands.setArchived,
            { isArchived },
            operatorActionOf(request, id),
          ),
        );
        return show(id);
      },
    });
  }

  for (const [action, status, summary] of statusActions) {
    app.post(`/v1/admin/campaigns/:id/${action}`, {
      config: writes,
      schema: {
        operationId: `${action}Campaign`,
        tags,
        summary,
        params,
        body: NoFields,
        response: { 200: WarnedCampaignOut },
      },
      async handler(request) {
        const { id } = request.params;
        resultOf(
          await engine.manage(
            id,
            sharedCommands.setStatus,
            { status },
            operatorActionOf(request, id),
          ),
        );
        return showWithWarnings(services, id);
      },
    });
  }
}
