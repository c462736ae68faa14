import Type, { type Static } from "typebox";
import { parseContact } from "../../access/identity/contacts.ts";
import type { Campaign } from "../../core/campaign.ts";
import { Refused, refuse, refuseField } from "../../core/refusal.ts";
import {
  announce,
  carriesAnnouncements,
  refuseUnsendable,
  sendTest,
  writeAnnouncement,
} from "../../notify/broadcasts/announcement.ts";
import { countAudience } from "../../notify/broadcasts/holders.ts";
import { endBroadcast } from "../../notify/broadcasts/start.ts";
import { plainTextOf } from "../../notify/messages/mail-body.ts";
import { usualLanguageOf } from "../../notify/messages/queue-notices.ts";
import { CampaignParams } from "../../schemas/campaign.ts";
import { fields, NoFields, text } from "../../schemas/fields.ts";
import { defaultPageSize, PageOf, pageQuery, toPage } from "../../schemas/paging.ts";
import { OptionalKeyHeader } from "../../schemas/place-order.ts";
import { findBroadcasts, listBroadcasts, type Writing } from "../../store/broadcasts.ts";
import { logOperatorActions } from "../../store/operator-log.ts";
import { isRecordId } from "../../store/record-id.ts";
import { accepted, found } from "../answer.ts";
import type { App } from "../create-app.ts";
import type { Services } from "../services.ts";
import { keyedActionOf } from "./keyed-action.ts";
import {
  AudienceOut,
  MessageIn,
  MessageOut,
  PreviewIn,
  PreviewOut,
  presentMessage,
  TestMessageIn,
} from "./message-schemas.ts";
import { readRealCampaign } from "./read-real-campaign.ts";
import { operatorActionOf } from "./require-operator.ts";

const tags = ["Messages to holders"];
const path = "/v1/admin/campaigns/:id/messages";
const params = CampaignParams;
const MessageParams = Type.Object({ ...params.properties, messageId: text(1, 64) });
const reads = { needs: "campaigns:read" } as const;
const writes = { needs: "campaigns:write" } as const;

export function messageRoutes(app: App, services: Services): void {
  const { engine, settings } = services;
  const { store } = engine;

  async function readForSending(id: string, writing: Writing): Promise<Campaign> {
    const campaign = await readRealCampaign(engine, id);
    const refusal = refuseUnsendable(settings, campaign, writing);
    if (refusal) throw new Refused(refusal);
    return campaign;
  }

  async function show(id: string, messageId: string): Promise<Static<typeof MessageOut>> {
    const broadcasts = await store.read((session) => findBroadcasts(session, [messageId]));
    const own = broadcasts.find(({ campaignId }) => campaignId === id);
    return presentMessage(found(own, "message"));
  }

  app.post(path, {
    config: writes,
    schema: {
      operationId: "sendMessage",
      tags,
      summary: "Write to everyone who holds an order, once each",
      params,
      headers: OptionalKeyHeader,
      body: MessageIn,
      response: { 201: MessageOut },
    },
    async handler(request, reply) {
      const { params, body } = request;
      const { id } = await readForSending(params.id, body);
      const operatorAction = keyedActionOf(request, id, { heading: body.subject });
      const message = accepted(await announce(store, id, body, operatorAction));
      return reply.code(201).send(await show(id, message.id));
    },
  });

  app.post(`${path}/preview`, {
    config: { ...writes, isLong: true },
    schema: {
      operationId: "previewMessage",
      tags,
      summary: "Whom a message would reach, and its words on each channel that is set up",
      params,
      body: PreviewIn,
      response: { 200: PreviewOut },
    },
    async handler({ params, body }) {
      const campaign = await readForSending(params.id, body);
      const writing = { language: usualLanguageOf(campaign), ...body };
      const [email = null, phone = null] = await Promise.all(
        (["email", "phone"] as const).map(async (channel) => {
          if (!carriesAnnouncements(settings, channel)) return null;
          const message = await writeAnnouncement(services, campaign, writing, {
            channel,
            address: "",
          });
          return { ...message, text: plainTextOf(message) };
        }),
      );
      return { audience: await countAudience(services, campaign, "announcement"), email, phone };
    },
  });

  app.post(`${path}/test`, {
    config: writes,
    schema: {
      operationId: "testMessage",
      tags,
      summary: "Send a message to one address only: at most twenty in an hour",
      params,
      body: TestMessageIn,
      response: { 200: Type.Object({ to: Type.String() }) },
    },
    async handler(request) {
      const { to: typed, ...body } = request.body;
      const campaign = await readForSending(request.params.id, body);
      const contact = parseContact(typed, settings.phoneRegions);
      if (!contact || !carriesAnnouncements(settings, contact.channel))
        throw new Refused(refuseField("to", "must be an address on a channel that is set up"));
      const writing = { language: usualLanguageOf(campaign), ...body };
      const message = await writeAnnouncement(services, campaign, writing, contact);
      const { to } = message;
      const operatorAction = operatorActionOf(request, campaign.id, { heading: body.subject, to });
      const refusal = await sendTest(services, contact.channel, message, operatorAction);
      if (refusal) throw new Refused(refusal);
      return { to };
    },
  });

  app.get(`${path}/audience`, {
    config: { ...reads, isLong: true },
    schema: {
      operationId: "getAudience",
      tags,
      summary: "How many holders the notice of a change would reach",
      params,
      response: { 200: AudienceOut },
    },
    handler: async ({ params }) =>
      countAudience(services, await readRealCampaign(engine, params.id), "changed"),
  });

  app.get(path, {
    config: reads,
    schema: {
      operationId: "listMessages",
      tags,
      summary: "A campaign's messages to holders, newest first, with their progress",
      params,
      querystring: fields(pageQuery(isRecordId)),
      response: { 200: PageOf(MessageOut) },
    },
    async handler({ params, query: { cursor, limit = defaultPageSize } }) {
      const { id } = await readRealCampaign(engine, params.id);
      const page = await store.read((session) =>
        listBroadcasts(session, id, { before: cursor, limit: limit + 1 }),
      );
      return toPage(page, limit, (broadcast) => broadcast.id, presentMessage);
    },
  });

  app.get(`${path}/:messageId`, {
    config: reads,
    schema: {
      operationId: "getMessage",
      tags,
      summary: "A message to holders, with its progress",
      params: MessageParams,
      response: { 200: MessageOut },
    },
    handler: ({ params }) => show(params.id, params.messageId),
  });

  app.post(`${path}/:messageId/stop`, {
    config: writes,
    schema: {
      operationId: "stopMessage",
      tags,
      summary: "Send a message to nobody else",
      params: MessageParams,
      body: NoFields,
      response: { 200: MessageOut },
    },
    async handler(request) {
      const { id, messageId } = request.params;
      const { subject } = await show(id, messageId);
      const operatorAction = operatorActionOf(request, id, { heading: subject });
      await store.sideTransaction(async (session) => {
        if (await endBroadcast(session, messageId, "stopped"))
          await logOperatorActions(session, await session.now(), [operatorAction]);
      });
      const message = await show(id, messageId);
      if (message.status !== "stopped")
        throw new Refused(refuse("wrong_state", `The message is already ${message.status}.`));
      return message;
    },
  });
}
