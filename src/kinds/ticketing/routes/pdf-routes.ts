import type { FastifyReply } from "fastify";
import Type from "typebox";
import { type Language, languages } from "../../../core/language.ts";
import type { Order } from "../../../core/order.ts";
import { Refused, refuse } from "../../../core/refusal.ts";
import { userIdToFind } from "../../../http/admin/named-people.ts";
import { readCampaign } from "../../../http/admin/read-campaign.ts";
import { operatorActionOf } from "../../../http/admin/require-operator.ts";
import { found } from "../../../http/answer.ts";
import type { App } from "../../../http/create-app.ts";
import { findOrder } from "../../../http/find-order.ts";
import type { Services } from "../../../http/services.ts";
import { usualLanguageOf } from "../../../notify/messages/queue-notices.ts";
import { printOrder } from "../../../notify/print/print-order.ts";
import { choice, fields, Person } from "../../../schemas/fields.ts";
import { OrderParams } from "../../../schemas/order.ts";
import { logOperatorActions } from "../../../store/operator-log.ts";
import { ticketsOwnedBy } from "../rules/owners.ts";
import { placesOf } from "../rules/places.ts";
import { ticketPasses } from "../ticket-passes.ts";

const downloads = { attempts: 20, perSeconds: 300 };

export const pdfLanguage = Type.Optional({
  ...choice(languages),
  description:
    "By default, that of the person's token, or else Chinese for CNY and English for the rest.",
});

export const pdfSchema = {
  tags: ["Ticketing"],
  params: OrderParams,
  response: {
    200: {
      description: "A page for each valid ticket, and a receipt for whoever paid.",
      content: { "application/pdf": { schema: { type: "string", format: "binary" } } },
    },
  },
};

export function myPdfRoute(app: App, services: Services): void {
  app.get("/v1/orders/:no/tickets.pdf", {
    schema: {
      ...pdfSchema,
      operationId: "getTicketsPdf",
      summary: "Your tickets in an order, as a PDF",
      description: `For whoever placed the order, or was given tickets from it. ${downloads.attempts} in ${downloads.perSeconds / 60} minutes for each person.`,
      querystring: fields({ language: pdfLanguage }),
    },
    async handler({ params, query, shopper: { userId, contact } }, reply) {
      const order = await findOrder(services.engine.store, params.no);
      found(order.userId === userId ? order : ticketsOwnedBy(order, userId)[0], "order");
      if (services.printer.isBusy())
        throw new Refused({
          ...refuse("busy", "Too many PDFs are being made."),
          retryAfterSeconds: 2,
        });
      const spent = await services.throttle.take([{ subject: `PDFs of ${userId}`, ...downloads }]);
      if (spent) throw new Refused(spent);
      const pdf = await printTickets(services, order, userId, query.language ?? contact?.language);
      return sendPdf(reply, order, pdf);
    },
  });
}

export function adminPdfRoute(app: App, services: Services): void {
  const { store, clock } = services.engine;
  app.get("/v1/admin/orders/:no/tickets.pdf", {
    config: { needs: "tickets:codes" },
    schema: {
      ...pdfSchema,
      operationId: "printTickets",
      summary: "One person's tickets in an order, as a PDF",
      querystring: fields({
        language: pdfLanguage,
        userId: Type.Optional({
          ...Person,
          description: "Someone who was given tickets from it. By default, whoever placed it.",
        }),
      }),
    },
    async handler(request, reply) {
      const { params, query } = request;
      const order = await findOrder(store, params.no);
      const userId = (await userIdToFind(services, query.userId)) ?? order.userId;
      const theirs = userId === order.userId ? order : ticketsOwnedBy(order, userId)[0]?.owner;
      const pdf = await printTickets(
        services,
        order,
        userId,
        query.language ?? theirs?.contact?.language,
      );
      const action = operatorActionOf(request, order.no, { userId });
      await store.sideTransaction((session) => logOperatorActions(session, clock.now(), [action]));
      return sendPdf(reply, order, pdf);
    },
  });
}

export async function printTickets(
  services: Services,
  order: Order,
  userId: string,
  language: Language = usualLanguageOf(order),
): Promise<Buffer> {
  if (placesOf(order).length === 0)
    throw new Refused(refuse("not_found", "The order is not for tickets."));
  const campaign = await readCampaign(services.engine, order.campaignId);
  const reader = { campaign, order, userId, language };
  const pdf = await printOrder(services, reader, await ticketPasses.of(services.engine, reader));
  if (!pdf) throw new Refused(refuse("wrong_state", "There is no valid ticket to print."));
  return pdf;
}

export function sendPdf(reply: FastifyReply, { no }: Order, pdf: Buffer): FastifyReply {
  return reply
    .type("application/pdf")
    .header("cache-control", "no-store")
    .header("content-disposition", `inline; filename="tickets-${no}.pdf"`)
    .send(pdf);
}
